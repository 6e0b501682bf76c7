order_by([asc(Row)], row(oddities, Row)).
