SELECT top(count_by(only_if(Title, includes(Title, '🐱'))), 5) AS rows
FROM hits;
