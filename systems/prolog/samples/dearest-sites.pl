priced(Category, Site, Price) :- counters(_, Site, Category, Price, _), Category \== null, Price \== null.
dearest(Category, Site, Price) :-
    priced(Category, Site, Price),
    \+ ( priced(Category, _, Higher), Higher > Price ).

?- order_by([asc(Category), asc(Site)], dearest(Category, Site, PricePerHit)).
