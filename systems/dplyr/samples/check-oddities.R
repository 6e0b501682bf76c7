oddities |> arrange(OddityID)
