hits.noSuchColumn
