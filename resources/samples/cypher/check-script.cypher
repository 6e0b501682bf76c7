CREATE (:oddities {OddityID: 99, Phrase: 'new'});
MATCH (o:oddities) RETURN count(*) AS total;
