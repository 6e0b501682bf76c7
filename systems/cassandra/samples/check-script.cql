INSERT INTO oddities (row_block, row_id, OddityID, Phrase) VALUES (0, 99, 99, 'new');
SELECT count(*) FROM oddities;
