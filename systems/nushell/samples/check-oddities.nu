open oddities.msgpacks | sort-by OddityID
