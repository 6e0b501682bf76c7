db:delete("lineup", "hits")
