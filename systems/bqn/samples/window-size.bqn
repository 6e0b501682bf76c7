Mean ← +´÷≠
w‿h ← (hits.windowClientWidth>0)⊸/¨ hits.windowClientWidth‿hits.windowClientHeight
width ⇐ Mean w
height ⇐ Mean h
widest ⇐ ⌈´w
