p ← ((hits.searchEngineID=1) ∧ 0<≠¨hits.searchPhrase) / hits.searchPhrase
phrases ← ∧⍷p
counts ← /⁼ phrases⊐p
phrase‿searches ⇐ ((10⌊≠)⊸↑ ⍒counts)⊸⊏¨ phrases‿counts
