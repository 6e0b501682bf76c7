aggregate_all(count, hits{}, Hits),
findall(Time, hits{event_time: Time}, _Times),
min_member(Earliest, _Times),
max_member(Latest, _Times).
