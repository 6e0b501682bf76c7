first(inputs)
#> hits
