# An id is a row of two 32-bit halves.
i ← / ∧˝ (Id "-232868512402388698") = ⍉hits.userID
last ← i ⊏˜ (10⌊≠)⊸↑ ⍋ (-i⊏hits.eventTime) ∾˘ i⊏hits.watchID
time ⇐ "timestamp" As last⊏hits.eventTime
hit‿url ⇐ last⊸⊏¨ hits.watchID‿hits.url
