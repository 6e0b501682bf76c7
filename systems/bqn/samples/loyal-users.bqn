ids ← ∧⍷hits.userID
times ← (ids⊐hits.userID) ⊔ hits.eventTime
top ← (10⌊≠)⊸↑ ⍒≠¨times
user ⇐ top⊏ids
views ⇐ ≠¨ top⊏times
first ⇐ "timestamp" As ⌊´¨ top⊏times
last ⇐ "timestamp" As ⌈´¨ top⊏times
