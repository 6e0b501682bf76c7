i ← / hits.watchID ∊ ≍Id "5255302440142515489"
user ⇐ i⊏hits.userID
time ⇐ "timestamp" As i⊏hits.eventTime
url‿title ⇐ i⊸⊏¨ hits.url‿hits.title
