SELECT min("THE_COLUMN") AS lowest, max("THE_COLUMN") AS highest FROM "THE_TABLE";
