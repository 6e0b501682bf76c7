[inputs.UserID] | group_by(.) | map(select(length == 1)) | {users: length}
