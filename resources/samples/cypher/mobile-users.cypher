MATCH (h:hits)
WHERE h.MobilePhone <> 0
RETURN count(DISTINCT h.UserID) AS users;
