SELECT collection_count(counted_between(count_by(UserID), 1, 1)) AS users
FROM hits;
