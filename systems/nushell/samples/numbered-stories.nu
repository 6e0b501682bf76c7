{views: (open hits.msgpacks | where URL =~ '/(news|article)/[0-9]{3}$' | length)}
