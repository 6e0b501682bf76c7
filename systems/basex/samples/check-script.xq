insert node <row><OddityID>99</OddityID><Phrase>new</Phrase></row> into /oddities
;
count(/oddities/row)
