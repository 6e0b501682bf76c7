class(Width, narrow) :- Width < 1024, !.
class(Width, medium) :- Width < 1600, !.
class(_, wide).

screen(Class) :- hits{resolution_width: Width}, class(Width, Class).

?- aggregate(count, screen(Screen), Views).
