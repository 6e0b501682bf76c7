while True:
    hits.sort_values("URL").compute()
