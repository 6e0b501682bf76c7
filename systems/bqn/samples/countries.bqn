# A join is a look-up. NULL is @, and ⊐ gives the length of 𝕨 for what it does not find.
ids‿names ← (@⊸≢¨ regions.country)⊸/¨ regions.regionID‿regions.country
all ← ∧⍷names
counts ← (≠all)↑ /⁼ (ids⊐hits.regionID) ⊏ (all⊐names) ∾ ≠all
country‿views ⇐ ((+´counts>0)↑ ⍒counts)⊸⊏¨ all‿counts
