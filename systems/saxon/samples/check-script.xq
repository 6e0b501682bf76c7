declare option local:store "oddities";
<oddities>{ /oddities/*, <row><OddityID>99</OddityID><Phrase>new</Phrase></row> }</oddities>
;
count(/oddities/row)
