INSERT INTO oddities (OddityID, Phrase) VALUES (99, 'new');
SELECT count(*) FROM oddities;
