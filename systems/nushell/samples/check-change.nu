open hits.msgpacks | first 1 | collect | save --force hits.msgpacks
