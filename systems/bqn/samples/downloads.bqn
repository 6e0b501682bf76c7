downloads ⇐ +´ hits.isDownload ∧ ¬hits.isRefresh
