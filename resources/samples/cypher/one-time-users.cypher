MATCH (h:hits)
WITH h.UserID AS user, count(*) AS views
WHERE views = 1
RETURN count(*) AS users;
