lineup_subfolders()
