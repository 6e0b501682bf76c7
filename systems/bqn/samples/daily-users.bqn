d‿u ← (hits.eventDate ≤ Days 2013‿7‿7)⊸/¨ hits.eventDate‿hits.userID
dates ← ∧⍷d
day ⇐ "date" As dates
users ⇐ ≠∘⍷¨ (dates⊐d) ⊔ u
