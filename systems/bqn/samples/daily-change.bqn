dates ← ∧⍷hits.eventDate
day ⇐ "date" As dates
views ⇐ /⁼ dates⊐hits.eventDate
growth ⇐ @ ∾ 1↓ -⟜» views
