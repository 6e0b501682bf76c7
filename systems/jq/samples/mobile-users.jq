[inputs | select(.MobilePhone != 0) | .UserID] | {users: (unique | length)}
