{𝕩+1} •_while_ 1 0
