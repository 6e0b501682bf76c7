dates ← ∧⍷hits.eventDate
groups ← (dates⊐hits.eventDate) ⊔ hits.isDownload
day ⇐ "date" As dates
views ⇐ ≠¨groups
downloads ⇐ +´¨groups
