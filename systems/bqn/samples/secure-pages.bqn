s ← (("https://" ≡ 8⊸↑)¨ hits.url) / hits.traficSourceID
source ⇐ ∧⍷s
views ⇐ /⁼ source⊐s
