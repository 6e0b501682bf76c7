width = field("ResolutionWidth")
screen = pc.if_else(width < 1024, "narrow", pc.if_else(width < 1600, "medium", "wide"))
acero.Declaration.from_sequence([
    acero.Declaration("table_source", acero.TableSourceNodeOptions(hits)),
    acero.Declaration("project", acero.ProjectNodeOptions([screen], ["screen"])),
    acero.Declaration("aggregate", acero.AggregateNodeOptions([([], "hash_count_all", None, "views")], ["screen"])),
    acero.Declaration("order_by", acero.OrderByNodeOptions([("screen", "ascending")])),
])
