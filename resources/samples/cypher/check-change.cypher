MATCH (h:hits {IsDownload: 1}) DELETE h;
