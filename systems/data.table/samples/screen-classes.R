hits[
  , .(views = .N),
  keyby = .(screen = fcase(ResolutionWidth < 1024, "narrow", ResolutionWidth < 1600, "medium", default = "wide"))
]
