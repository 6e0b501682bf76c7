hits.loc[hits["MobilePhone"] != 0, "UserID"].nunique()
