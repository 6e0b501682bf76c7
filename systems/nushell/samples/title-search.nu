{views: (open hits.msgpacks | where Title =~ "погода" | length)}
