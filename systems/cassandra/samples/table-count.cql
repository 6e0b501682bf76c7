SELECT count(*) AS total FROM "THE_TABLE";
