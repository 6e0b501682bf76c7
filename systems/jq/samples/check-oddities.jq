$oddities | sort_by(.OddityID)
