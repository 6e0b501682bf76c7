aggregate_all(count, ( hits{title: Title}, once(sub_string(Title, _, _, _, "погода")) ), Views).
