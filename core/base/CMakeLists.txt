lineup_core(base xxhash)
