open hits.msgpacks | get no_such_column
