i ← (⍋⊏⟜regions.regionID)⊸⊏ / ¬regions.regionID ∊ hits.regionID
region‿name‿country ⇐ i⊸⊏¨ regions.regionID‿regions.regionName‿regions.country
