t ← (∨´'🐱'⊸=)¨⊸/ hits.title
titles ← ∧⍷t
counts ← /⁼ titles⊐t
title‿views ⇐ ((5⌊≠)⊸↑ ⍒counts)⊸⊏¨ titles‿counts
