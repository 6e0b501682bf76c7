counters |>
  fsubset(!is.na(Category) & PricePerHit == fmax(PricePerHit, Category, TRA = "fill"), Category, Site, PricePerHit) |>
  roworder(Category, Site)
