[inputs.EventDate]
| foreach (group_by(.)[] | {EventDate: first, views: length}) as $day (null;
    $day + {growth: (if . then $day.views - .views else null end)})
