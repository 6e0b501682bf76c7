[inputs.EventTime[11:13] | tonumber] | group_by(.) | map({hour_of_day: first, views: length})
