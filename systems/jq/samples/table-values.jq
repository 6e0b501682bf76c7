#< "THE_TABLE"
[inputs["THE_COLUMN"] | values]
| group_by(.)
| map({value: first, times: length})
| sort_by(-.times, .value)
| .[:10]
