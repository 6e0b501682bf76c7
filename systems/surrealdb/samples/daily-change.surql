LET $daily = SELECT EventDate, count() AS views FROM hits GROUP BY EventDate ORDER BY EventDate;
SELECT EventDate, views, growth
FROM $daily.map(|$day, $i| $day + { growth: IF $i > 0 { $day.views - $daily[$i - 1].views } ELSE { NULL } })
ORDER BY EventDate;
