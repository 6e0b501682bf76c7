while True:
    hits.sort("URL").collect()
