# Evaluates queries for adapter.py. It reads what storage.py writes, and writes what reply.py reads.
folder‿queryFile‿replyFile ← •args

Doubles ← {⟨8‿'c', 64⟩ •bit._cast 𝕩}
Bytes ← {⟨64, 8‿'c'⟩ •bit._cast 𝕩}
File ← folder •file.At ⊢
Split ← {(𝕨/↕≠𝕨) ∾⟜(≠𝕨)⊸⊔ 𝕩}

ReadColumn ← {form 𝕊 name:
  numbers ← Doubles •file.Bytes File name∾".numbers"
  present ← @ = •file.Bytes File name∾".nulls"
  cells ← {
    "text": numbers ⊏ •internal.DeepSqueeze (Doubles •file.Bytes File name∾".lengths") Split •file.Chars File name∾".text" ;
    "halves": ∘‿2 ⥊ numbers ;
    "numbers": numbers
  } form
  •internal.Squeeze {∧´present ? cells ; @¨⌾((¬present)⊸/) cells}
}

evaluate ← •ReBQN {repl ⇐ "loose"}
Evaluate "⟨As, Table, Id, Days⟩ ← •Import " ∾ •Repr •file.At "scope.bqn"

# Each table is a namespace, paired here with how to show all of it.
loaded ← {𝕊 name‿fields‿names‿types‿forms‿files:
  columns ← forms ReadColumn¨ files
  define ← Evaluate name ∾ " ← @ ⋄ {" ∾ name ∾ " ↩ {⟨" ∾ (∾∾⟜","¨ fields) ∾ "⟩ ⇐ 𝕩} 𝕩}"
  ⟨Define columns, names, types {lineupType ⇐ 𝕨, cells ⇐ 𝕩}¨ columns⟩
}¨ •BQN¨ •file.Lines File "tables.bqn"

IsString ← {1==𝕩 ? ∧´2=•Type¨𝕩 ; 0}
Has ← {6=•Type𝕨 ? 𝕨 •ns.Has 𝕩 ; 0}

# A result as names and columns.
Columns ← {
  𝕩 Has "lineupnames" ? 𝕩.lineupNames‿𝕩.columns ;
  𝕩 Has "lineuptype" ? ⟨⟨"value"⟩, ⟨𝕩⟩⟩ ;
  6=•Type𝕩 ? result ← 𝕩 ⋄ {0<≠𝕩 ? 1↓⊑𝕩 ; ⋈⟜(result⊸•ns.Get¨) •ns.Keys result} (𝕩⊸≡∘⊑¨ loaded) / loaded ;
  2==𝕩 ? ⟨•Repr¨ ↕1⊑≢𝕩, <˘⍉𝕩⟩ ;
  ⟨⟨"value"⟩, ⟨𝕩⟩⟩
}

IsHalves ← {2≠=𝕩 ? 0 ; 2≠1⊑≢𝕩 ? 0 ; ∧´{1=•Type𝕩 ? (𝕩=⌊𝕩)∧(|𝕩)<2⋆32 ; 𝕩≡@}¨ ⥊𝕩}

# A column as its type, its form and its cells. A lone number or string is one cell.
Column ← {
  𝕩 Has "lineuptype" ? ⟨𝕩.lineupType⟩ ∾ 1↓Column 𝕩.cells ;
  0==𝕩 ? ⟨"", "cell", ⥊𝕩⟩ ;
  IsString 𝕩 ? ∨´𝕩≠@ ? ⟨"", "cell", ⋈𝕩⟩ ;
  IsHalves 𝕩 ? ⟨"", "halves", 𝕩⟩ ;
  ⟨"", "cells", <˘⍟(1<=) 𝕩⟩
}

Spell ← {1=•Type𝕩 ? 𝕩 ; 𝕩≡@ ? 𝕩 ; 2=•Type𝕩 ? ⋈𝕩 ; IsString 𝕩 ? 𝕩 ; •Repr⎊•Fmt 𝕩}

# A list of numbers, strings and nulls as a block of the reply.
Block ← {
  cells ← Spell¨⍟(¬∧´1=•Type¨𝕩) 𝕩
  kinds ← •Type¨ cells
  text ← •ToUTF8 "" ∾ ∾ (kinds=0) / cells
  numbers ← {∧´kinds=1 ? 𝕩 ; kinds {𝕨=1 ? 𝕩 ; ≠𝕩}¨ 𝕩} cells
  (Bytes (≠cells)‿(≠text) ∾ numbers) ∾ (@+kinds) ∾ text
}

Answer ← {𝕊 limit:
  # In a block, a query's own names are gone after it, and its exports make a namespace.
  source ← "{" ∾ (•file.Chars queryFile) ∾ (@+10) ∾ "}"
  start ← •MonoTime @
  result ← Evaluate source
  seconds ← start -˜ •MonoTime @
  names‿columns ← Columns result
  ∾ ⟨Block ⟨seconds⟩, Block names⟩ ∾ {type‿form‿cells ← Column 𝕩 ⋄ (Block type‿form‿(≠cells)) ∾ Block ⥊(limit⌊≠cells)↑cells}¨ columns
}

Failure ← {𝕊: Block ⟨{IsString 𝕩 ? 𝕩 ; •Fmt 𝕩} •CurrentError @⟩}

{𝕊 line:
  replyFile •file.Bytes Answer⎊Failure •ParseFloat line
  •Out @ ∾ "end of reply" ∾ @
  •term.Flush @
  •GetLine @
} •_while_ (@⊸≢) •GetLine @
