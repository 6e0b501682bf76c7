oddities <- oddities |> add_row(OddityID = 99L, Phrase = "new")
oddities |> summarise(total = n())
