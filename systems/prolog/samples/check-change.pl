retractall(hits{}).
