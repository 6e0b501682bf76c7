open hits.msgpacks
| select UserID EventTime
| group-by UserID
| values
| each {|hits|
  {
    UserID: $hits.0.UserID
    views: ($hits | length)
    first_seen: ($hits.EventTime | math min)
    last_seen: ($hits.EventTime | math max)
  }
}
| sort-by { 0 - $in.views } UserID
| first 10
