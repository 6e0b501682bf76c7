# A Series of dates or decimals has no min(), but a frame has.
values = THE_TABLE[["THE_COLUMN"]]
lowest, highest = dask.compute(values.min(), values.max())
{"lowest": lowest.iloc[0], "highest": highest.iloc[0]}
