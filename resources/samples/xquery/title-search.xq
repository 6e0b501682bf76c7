map { "views": count(/hits/row[contains(Title, "погода")]) }
