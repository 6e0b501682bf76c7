cat(Title) :- hits{title: Title}, once(sub_string(Title, _, _, _, "🐱")).

?- limit(5, order_by([desc(Views), asc(Title)], aggregate(count, cat(Title), Views))).
