hits |>
  fsubset(MobilePhoneModel != "", MobilePhoneModel, WindowClientHeight) |>
  fgroup_by(MobilePhoneModel) |>
  fsummarise(views = GRPN(), mean_height = fmean(WindowClientHeight)) |>
  roworder(-views, MobilePhoneModel)
