hits = hits[:1]
