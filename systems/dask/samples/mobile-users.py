hits[hits["MobilePhone"] != 0]["UserID"].nunique()
