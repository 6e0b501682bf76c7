{users: (open hits.msgpacks | where MobilePhone != 0 | get UserID | uniq | length)}
