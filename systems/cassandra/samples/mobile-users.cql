-- A filter has no !=, and no phone has a negative number.
SELECT collection_count(count_by(UserID)) AS users
FROM hits
WHERE MobilePhone > 0
ALLOW FILTERING;
