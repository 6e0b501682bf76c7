h ← ⌊hits.eventTime÷3600
hours ← ∧⍷h
counts ← /⁼ hours⊐h
top ← (5⌊≠)⊸↑ ⍒counts
hour ⇐ "timestamp" As 3600 × top⊏hours
views ⇐ top⊏counts
