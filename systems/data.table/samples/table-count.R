get("THE_TABLE")[, .(total = .N)]
