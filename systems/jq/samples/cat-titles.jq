[inputs.Title | select(contains("🐱"))]
| group_by(.)
| map({Title: first, views: length})
| sort_by(-.views, .Title)
| .[:5]
