views ⇐ +´ (∨´"погода"⊸⍷)¨ hits.title
