let $cast := function-lookup(xs:QName(/THE_TABLE/column[@name = "THE_COLUMN"]/@type), 1)
let $values := /THE_TABLE/row/THE_COLUMN ! $cast(.)
return map { "lowest": min($values), "highest": max($values) }
