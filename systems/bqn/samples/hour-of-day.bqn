counts ← /⁼ 24 | ⌊hits.eventTime÷3600
hour ⇐ /counts>0
views ⇐ hour⊏counts
