{total: (open ("THE_TABLE" + ".msgpacks") | length)}
