# Region ids are small, so they can index the counts.
counts ← /⁼ ∧ hits.isDownload / hits.regionID
region ⇐ /counts≥5
downloads ⇐ region⊏counts
