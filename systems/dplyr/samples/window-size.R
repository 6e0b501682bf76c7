hits |>
  select(width = WindowClientWidth, height = WindowClientHeight) |>
  filter(width > 0) |>
  summarise(mean_width = mean(width), mean_height = mean(height), widest = max(width))
