inputs | no_such_function
