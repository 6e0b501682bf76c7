classes ← "narrow"‿"medium"‿"wide"
counts ← 3↑ /⁼ 1024‿1600 ⍋ hits.resolutionWidth
screen‿views ⇐ (⍋classes)⊸⊏¨ classes‿counts
