hit(Day, Download) :- hits{event_date: Day, is_download: Download}.

?- aggregate(all(count, sum(D)), hit(EventDate, D), all(Views, Downloads)).
