oddities = dd.concat([oddities, dd.from_pandas(pd.DataFrame({"OddityID": [99], "Phrase": ["new"]}))])
{"total": oddities.shape[0]}
