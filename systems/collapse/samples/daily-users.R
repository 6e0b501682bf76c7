hits |>
  fsubset(EventDate <= as.Date("2013-07-07"), EventDate, UserID) |>
  fmutate(user = keypos(UserID)) |>
  fgroup_by(EventDate) |>
  fsummarise(users = fndistinct(user))
