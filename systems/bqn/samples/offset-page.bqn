page ← (10⌊≠)⊸↑ 100↓ ⍋ (-hits.eventTime) ∾˘ hits.watchID
time ⇐ "timestamp" As page⊏hits.eventTime
hit‿title ⇐ page⊸⊏¨ hits.watchID‿hits.title
