c ← ((∨´"source=mail"⊸⍷)¨ hits.url) / hits.counterID
ids ← ∧⍷c
counts ← /⁼ ids⊐c
site‿views ⇐ ((5⌊≠)⊸↑ ⍒counts)⊸⊏¨ ids‿counts
