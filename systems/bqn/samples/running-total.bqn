dates ← ∧⍷hits.eventDate
day ⇐ "date" As dates
views ⇐ /⁼ dates⊐hits.eventDate
total ⇐ +`views
