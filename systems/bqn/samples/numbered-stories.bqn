# BQN has no regular expressions, so this takes the end of each URL apart.
Story ← {
  ∧´ (¯3↑𝕩) ∊ '0'+↕10 ? path ← ¯3↓𝕩 ⋄ ("/news/" ≡ ¯6↑path) ∨ "/article/" ≡ ¯9↑path ;
  0
}
views ⇐ +´ Story¨ hits.url
