latest = hits.group_by("RegionID").aggregate([("EventTime", "max")])
german = regions.filter(field("Country") == "Germany")
german.join(latest, "RegionID").select(["RegionName", "EventTime_max"]).sort_by("RegionName")
