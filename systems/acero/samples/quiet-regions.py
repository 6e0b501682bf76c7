quiet = regions.join(hits.select(["RegionID"]), "RegionID", join_type="left anti")
quiet.select(["RegionID", "RegionName", "Country"]).sort_by("RegionID")
