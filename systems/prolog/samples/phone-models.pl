phone(Model, Height) :- hits{mobile_phone_model: Model, window_client_height: Height}, Model \== "".
model(Model, Views, Mean) :-
    aggregate(all(count, sum(Height)), phone(Model, Height), all(Views, Sum)),
    Mean is Sum / Views.
ranked(Model, Views, Mean) :- order_by([desc(Views), asc(Model)], model(Model, Views, Mean)).

?- ranked(MobilePhoneModel, Views, MeanHeight).
