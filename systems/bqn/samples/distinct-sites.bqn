sites‿regions ⇐ ≠∘⍷¨ hits.counterID‿hits.regionID
