u ← (hits.traficSourceID=3) / hits.url
urls ← ∧⍷u
counts ← /⁼ urls⊐u
url‿landings ⇐ ((10⌊≠)⊸↑ ⍒counts)⊸⊏¨ urls‿counts
