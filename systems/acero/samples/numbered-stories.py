hits.select(["URL"]).filter(pc.match_substring_regex(field("URL"), "/(news|article)/[0-9]{3}$")).num_rows
