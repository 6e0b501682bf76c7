hits[
  WindowClientWidth > 0,
  .(mean_width = mean(WindowClientWidth), mean_height = mean(WindowClientHeight), widest = max(WindowClientWidth))
]
