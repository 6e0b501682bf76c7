# The names that every query has in scope, beside the tables.

# Gives a column a type that BQN lacks: "date" As days
As ⇐ {
  types ← "bool"‿"int"‿"decimal"‿"float"‿"float32"‿"text"‿"bytes"‿"date"‿"timestamp"‿"timestamptz"
  ("As: 𝕨 must be one of" ∾ ∾' '∾¨types) ! ⊑(<𝕨)∊types
  lineupType ⇐ 𝕨
  cells ⇐ 𝕩
}

# A result whose column names are not BQN names: "Region ID"‿"Hits" Table regions‿counts
Table ⇐ {
  "Table: 𝕨 must have a name for each column of 𝕩" ! 𝕨 ≡○≢ 𝕩
  lineupNames ⇐ 𝕨
  columns ⇐ 𝕩
}

# The high and low halves of a 64-bit integer, from its digits: Id "-232868512402388698"
Id ⇐ {
  negative ← '-' ≡ ⊑𝕩
  digits ← (negative↓𝕩) - '0'
  "Id: 𝕩 must be a string of digits" ! ∧´ digits∊↕10
  base ← 2⋆32
  0‿0 {low ← 𝕨 + 10×1⊑𝕩 ⋄ ⟨(10×⊑𝕩) + ⌊low÷base, base|low⟩}´ ⌽digits × ¯1⋆negative
}

# Days since 1970: Days 2013‿7‿15
Days ⇐ {𝕊 year‿month‿day:
  y ← year - month≤2  # a year that starts in March ends with its leap day
  (365×y) + (-´⌊y÷4‿100‿400) + (⌊5÷˜2+153×12|month-3) + day - 719469
}
