{OddityID: 99, Phrase: new} | save --append oddities.msgpacks
open oddities.msgpacks | length
