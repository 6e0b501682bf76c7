[inputs.ResolutionWidth | if . < 1024 then "narrow" elif . < 1600 then "medium" else "wide" end]
| group_by(.)
| map({screen: first, views: length})
