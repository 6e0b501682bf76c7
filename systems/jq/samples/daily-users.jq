[inputs | select(.EventDate <= "2013-07-07") | {EventDate, UserID}]
| group_by(.EventDate)
| map({EventDate: first.EventDate, users: (unique_by(.UserID) | length)})
