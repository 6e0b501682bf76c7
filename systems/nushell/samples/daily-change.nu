let days = open hits.msgpacks | get EventDate | uniq --count | rename EventDate views | sort-by EventDate
$days | merge ($days.views | window 2 | each { $in.1 - $in.0 } | prepend [null] | wrap growth)
