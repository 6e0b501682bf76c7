[inputs.URL | select(test("/(news|article)/[0-9]{3}$"))] | {views: length}
