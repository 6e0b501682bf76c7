open hits.msgpacks
| get ResolutionWidth
| each {|width| if $width < 1024 { "narrow" } else if $width < 1600 { "medium" } else { "wide" } }
| uniq --count
| rename screen views
| sort-by screen
