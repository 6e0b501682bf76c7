$oddities + [{OddityID: 99, Phrase: "new"}]
#> oddities
$oddities | length
