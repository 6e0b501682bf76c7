screen = pd.cut(hits["ResolutionWidth"], [-np.inf, 1024, 1600, np.inf], right=False, labels=["narrow", "medium", "wide"])
screen.value_counts().rename_axis("screen").sort_index(key=lambda names: names.astype(str))
