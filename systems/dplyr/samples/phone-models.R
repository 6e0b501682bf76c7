hits |>
  summarise(views = n(), mean_height = mean(WindowClientHeight), .by = MobilePhoneModel) |>
  filter(MobilePhoneModel != "") |>
  arrange(desc(views), MobilePhoneModel)
