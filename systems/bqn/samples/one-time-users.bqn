users ⇐ +´ 1 = /⁼ ⊐hits.userID
