[inputs.Title | select(contains("погода"))] | {views: length}
