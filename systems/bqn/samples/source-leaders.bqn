Leaders ← {
  ids ← ∧⍷𝕩
  counts ← /⁼ ids⊐𝕩
  top ← (3⌊≠)⊸↑ ⍒counts
  ⍉[𝕨¨top, 1+↕≠top, top⊏ids, top⊏counts]
}
sources ← ∧⍷hits.traficSourceID
source‿place‿site‿views ⇐ <˘⍉∾ sources Leaders¨ (sources⊐hits.traficSourceID) ⊔ hits.counterID
