CREATE oddities SET OddityID = 99, Phrase = 'new';
SELECT count() FROM oddities GROUP ALL;
