r ← (¬∊⟜regions.regionID)⊸/ hits.regionID
ids ← ∧⍷r
counts ← /⁼ ids⊐r
region‿views ⇐ ((5⌊≠)⊸↑ ⍒counts)⊸⊏¨ ids‿counts
