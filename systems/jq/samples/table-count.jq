#< "THE_TABLE"
{total: (reduce inputs as $_ (0; . + 1))}
