m‿h ← (0<≠¨hits.mobilePhoneModel)⊸/¨ hits.mobilePhoneModel‿hits.windowClientHeight
models ← ∧⍷m
heights ← (models⊐m) ⊔ h
model‿views‿height ⇐ (⍒≠¨heights)⊸⊏¨ ⟨models, ≠¨heights, (+´÷≠)¨heights⟩
