for $hit in /hits/row[MobilePhoneModel != ""]
group by $model := string($hit/MobilePhoneModel)
order by count($hit) descending, $model
return map { "MobilePhoneModel": $model, "views": count($hit), "mean_height": avg($hit/WindowClientHeight) }
