get("THE_TABLE") |> summarise(total = n())
