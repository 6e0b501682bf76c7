map { "views": count(/hits/row[matches(URL, "/(news|article)/[0-9]{3}$")]) }
