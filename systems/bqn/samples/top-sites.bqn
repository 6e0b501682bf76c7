ids ← ∧⍷hits.counterID
counts ← /⁼ ids⊐hits.counterID
# ⍒ is stable, so ties stay in the order of their ids.
site‿views ⇐ ((10⌊≠)⊸↑ ⍒counts)⊸⊏¨ ids‿counts
