db.drop_table('hits');
