hits.select(["Title"]).filter(pc.match_substring(field("Title"), "погода")).num_rows
