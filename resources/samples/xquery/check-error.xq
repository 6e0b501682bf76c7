for $hit in /hits/row
return $no_such_variable
