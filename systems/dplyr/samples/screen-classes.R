hits |>
  count(
    screen = case_when(ResolutionWidth < 1024 ~ "narrow", ResolutionWidth < 1600 ~ "medium", .default = "wide"),
    name = "views"
  )
