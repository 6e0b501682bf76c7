source ⇐ ∧⍷hits.traficSourceID
groups ← (source⊐hits.traficSourceID) ⊔ hits.isRefresh
views ⇐ ≠¨groups
refreshes ⇐ +´¨groups
