get("THE_TABLE")
