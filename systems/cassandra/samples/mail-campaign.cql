SELECT top(count_by(only_if(cast(CounterID AS bigint), includes(URL, 'source=mail'))), 5) AS rows
FROM hits;
