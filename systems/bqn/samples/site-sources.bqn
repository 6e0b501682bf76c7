rows ← ⍉ > (hits.counterID≤3)⊸/¨ hits.counterID‿hits.traficSourceID
pairs ← ∧⍷rows
site‿source ⇐ <˘⍉pairs
views ⇐ /⁼ pairs⊐rows
