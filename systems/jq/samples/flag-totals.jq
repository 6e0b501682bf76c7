reduce inputs as $hit ({};
  .refreshes += $hit.IsRefresh
  | .links += $hit.IsLink
  | .downloads += $hit.IsDownload
  | .uncounted += $hit.DontCountHits)
