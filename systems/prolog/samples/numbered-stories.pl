aggregate_all(count, ( hits{url: URL}, re_match("/(news|article)/[0-9]{3}$", URL) ), Views).
