for $row in /oddities/row
order by xs:integer($row/OddityID)
return $row
