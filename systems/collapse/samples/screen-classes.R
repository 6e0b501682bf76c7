hits |>
  fcompute(screen = c("narrow", "medium", "wide")[findInterval(ResolutionWidth, c(1024, 1600)) + 1]) |>
  fcount(screen, name = "views", sort = TRUE)
