map { "total": count(/THE_TABLE/row) }
