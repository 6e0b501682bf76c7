noon‿two ← 3600 × 12‿14 + 24 × Days 2013‿7‿15
i ← / (≥⟜noon ∧ <⟜two) hits.eventTime
first ← i ⊏˜ (10⌊≠)⊸↑ ⍋ (i⊏hits.eventTime) ∾˘ i⊏hits.watchID
time ⇐ "timestamp" As first⊏hits.eventTime
hit‿site ⇐ first⊸⊏¨ hits.watchID‿hits.counterID
