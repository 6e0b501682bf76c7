SELECT top(count_by("THE_COLUMN"), 10) AS rows FROM "THE_TABLE";
