hits |>
  fsubset(WindowClientWidth > 0, width = WindowClientWidth, height = WindowClientHeight) |>
  fsummarise(mean_width = fmean(width), mean_height = fmean(height), widest = fmax(width))
