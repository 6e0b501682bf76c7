i ← / hits.userID ∊ ≍Id "-232868512402388698"
last ← i ⊏˜ (10⌊≠)⊸↑ ⍋ (-i⊏hits.eventTime) ∾˘ i⊏hits.watchID
time ⇐ "timestamp" As last⊏hits.eventTime
hit‿url ⇐ last⊸⊏¨ hits.watchID‿hits.url
