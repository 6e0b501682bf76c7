i ← (⍋⊏⟜regions.regionName)⊸⊏ / "Germany"⊸≡¨ regions.country
Last ← {0<≠𝕩 ? ⌈´𝕩 ; @}
region ⇐ i⊏regions.regionName
time ⇐ "timestamp" As {Last (hits.regionID=𝕩) / hits.eventTime}¨ i⊏regions.regionID
