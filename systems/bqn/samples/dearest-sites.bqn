known ← counters.category ∧○(@⊸≢¨) counters.pricePerHit
c‿s‿p ← known⊸/¨ counters.category‿counters.site‿counters.pricePerHit
dearest ← p = (⊐c) ⊏ ⌈´¨ (⊐c)⊔p
i ← (⍋⊏⟜(c⋈¨s))⊸⊏ /dearest
category‿site ⇐ i⊸⊏¨ c‿s
price ⇐ "decimal" As i⊏p
