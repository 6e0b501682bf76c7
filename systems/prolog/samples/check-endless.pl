repeat, fail.
