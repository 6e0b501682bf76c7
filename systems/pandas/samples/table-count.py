{"total": len(THE_TABLE)}
