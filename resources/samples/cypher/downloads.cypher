MATCH (h:hits {IsDownload: 1, IsRefresh: 0})
RETURN count(*) AS downloads;
