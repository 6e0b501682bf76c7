oddities |> roworder(OddityID)
