Or ← {𝕨≡@ ? 𝕩 ; 𝕨}
row ← (<⟜(≠counters.counterID))⊸/ counters.counterID ⊐ (¬hits.dontCountHits) / hits.counterID
categories ← Or⟜"other"¨ counters.category
kind ⇐ ∧⍷ (⍷row)⊏categories
# Whole ten-thousandths add up exactly.
prices ← (row⊏kind⊐categories) ⊔ row ⊏ ⌊0.5 + 1e4 × counters.pricePerHit Or¨ 0
views ⇐ ≠¨prices
revenue ⇐ "decimal" As 1e4 ÷˜ +´¨prices
