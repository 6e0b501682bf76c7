{users: (open hits.msgpacks | get UserID | uniq --unique | length)}
