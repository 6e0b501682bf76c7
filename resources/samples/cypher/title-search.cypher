MATCH (h:hits)
WHERE h.Title CONTAINS 'погода'
RETURN count(*) AS views;
