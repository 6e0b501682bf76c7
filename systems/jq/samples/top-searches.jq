[inputs | select(.SearchEngineID == 1 and .SearchPhrase != "") | .SearchPhrase]
| group_by(.)
| map({SearchPhrase: first, searches: length})
| sort_by(-.searches, .SearchPhrase)
| .[:10]
