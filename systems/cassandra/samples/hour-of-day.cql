SELECT count_by(to_unix_timestamp(EventTime) / 3600000 % 24) AS rows
FROM hits;
