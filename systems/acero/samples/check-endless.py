while True:
    hits.sort_by("URL")
