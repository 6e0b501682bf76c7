INSERT INTO oddities VALUES (99, 'new', NULL, NULL, NULL, NULL, NULL, NULL);
SELECT count(*) FROM oddities;
