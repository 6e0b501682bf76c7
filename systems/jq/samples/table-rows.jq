#< "THE_TABLE"
inputs
