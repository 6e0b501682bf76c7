[inputs.EventDate]
| foreach group_by(.)[] as $day (0; . + ($day | length); {EventDate: $day[0], views: ($day | length), so_far: .})
