refreshes‿links‿downloads‿uncounted ⇐ +´¨ ⟨hits.isRefresh, hits.isLink, hits.isDownload, hits.dontCountHits⟩
