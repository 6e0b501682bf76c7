views ⇐ ≠hits.eventTime
earliest ⇐ "timestamp" As ⌊´hits.eventTime
latest ⇐ "timestamp" As ⌈´hits.eventTime
