search(Phrase) :- hits{search_engine_id: 1, search_phrase: Phrase}, Phrase \== "".

?- limit(10, order_by([desc(Searches), asc(SearchPhrase)], aggregate(count, search(SearchPhrase), Searches))).
