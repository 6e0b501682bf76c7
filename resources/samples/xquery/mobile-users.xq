map { "users": count(distinct-values(/hits/row[MobilePhone != 0]/UserID)) }
