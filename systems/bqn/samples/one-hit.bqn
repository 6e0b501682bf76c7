# An id is a row of two 32-bit halves.
i ← / ∧˝ (Id "5255302440142515489") = ⍉hits.watchID
user ⇐ i⊏hits.userID
time ⇐ "timestamp" As i⊏hits.eventTime
url‿title ⇐ i⊸⊏¨ hits.url‿hits.title
