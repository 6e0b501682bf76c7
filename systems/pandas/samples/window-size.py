known = hits.loc[hits["WindowClientWidth"] > 0, ["WindowClientWidth", "WindowClientHeight"]]
{
    "mean_width": known["WindowClientWidth"].mean(),
    "mean_height": known["WindowClientHeight"].mean(),
    "widest": known["WindowClientWidth"].max(),
}
