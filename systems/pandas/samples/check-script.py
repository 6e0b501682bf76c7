oddities = pd.concat([oddities, pd.DataFrame({"OddityID": [99], "Phrase": ["new"]})])
{"total": len(oddities)}
