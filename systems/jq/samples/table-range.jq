#< "THE_TABLE"
[inputs["THE_COLUMN"] | values] | {lowest: min, highest: max}
