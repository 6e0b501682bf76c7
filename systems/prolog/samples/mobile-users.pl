aggregate_all(count, User, ( hits{user_id: User, mobile_phone: Phone}, Phone =\= 0 ), Users).
