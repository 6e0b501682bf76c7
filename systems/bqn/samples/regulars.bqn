rows ← hits.userID ∾˘ hits.counterID
pairs ← ∧⍷rows
counts ← /⁼ pairs⊐rows
top ← (10⌊≠)⊸↑ ⍒counts
user ⇐ 2↑˘ top⊏pairs
site ⇐ ⊢˝˘ top⊏pairs
views ⇐ top⊏counts
