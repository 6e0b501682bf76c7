open ("THE_TABLE" + ".msgpacks")
