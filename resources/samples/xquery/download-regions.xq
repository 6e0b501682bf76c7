for $hit in /hits/row[IsDownload = 1]
group by $region := xs:integer($hit/RegionID)
where count($hit) >= 5
order by $region
return map { "RegionID": $region, "downloads": count($hit) }
