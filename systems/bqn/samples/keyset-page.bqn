high‿low ← <˘⍉hits.watchID
h‿l ← Id "5255302440142515489"
i ← / (high>h) ∨ (high=h) ∧ low>l
page ← i ⊏˜ (10⌊≠)⊸↑ ⍋ i⊏hits.watchID
hit‿site‿url ⇐ page⊸⊏¨ hits.watchID‿hits.counterID‿hits.url
