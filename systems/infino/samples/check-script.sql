db.open_table('oddities').append([{'oddityid': 99, 'phrase': 'new'}]);
SELECT count(*) FROM oddities;
