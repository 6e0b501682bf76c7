% Writes a goal's solutions as JSON. A term that JSON lacks is an object with one key, which prolog_terms.py reads.
:- module(reply, [write_solutions/4, write_error/2]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(http/json)).
:- use_module(library(lists)).
:- use_module(tables).

write_error(File, Error) :-
    (   Error == lineup_cancelled
    ->  Lines = ['Cancelled.']
    ;   Error = error(syntax_error(What), Place), place(Place, Line, Before)
    ->  Column is Before + 1,
        phrase(prolog:translate_message(error(syntax_error(What), _)), Message),
        Lines = ['<query>:~d:~d: '-[Line, Column]|Message]
    ;   ( Error = error(_, _) ; Error = format(_, _) )
    ->  phrase(prolog:translate_message(Error), Lines)
    ;   Lines = ['Unhandled exception: ~q'-[Error]]
    ),
    into(File, ( writeln(error), current_output(Out), print_message_lines(Out, '', Lines) )).

place(Place, Line, Before) :- nonvar(Place), ( Place = file(_, Line, Before, _) ; Place = stream(_, Line, Before, _) ).

write_solutions(File, Seconds, Variables, Solutions) :-
    as_rows(Variables, Solutions, Names, Rows),
    maplist(atom_string, Names, Titles),
    into(File, forall(member(Line, [Seconds, Titles|Rows]), ( json(Line), nl ))).

into(File, Goal) :-
    current_output(Before),
    setup_call_cleanup(( open(File, write, Out, [encoding(utf8)]), set_output(Out) ),
                       once(Goal),
                       ( set_output(Before), close(Out) )).

as_rows([], [], [succeeds], [[false]]) :- !.
as_rows(_, [], [], []) :- !.
as_rows(Variables, Solutions, Names, Rows) :-
    findall(Index, ( nth1(Index, Variables, _), once(( member(Row, Solutions), nth1(Index, Row, V), nonvar(V) )) ), Bound),
    pick(Bound, Variables, Shown),
    maplist(pick(Bound), Solutions, Picked),
    (   Shown == []
    ->  Names = [succeeds], Rows = [[true]]
    ;   Picked = [[First]|_],
        columns_of(First, Names),
        functor(First, Table, _),
        maplist(arguments(Table), Picked, Rows),
        maplist(same_length(Names), Rows)
    ->  true
    ;   Names = Shown, Rows = Picked
    ).

pick(Indexes, Values, Picked) :- maplist(value_at(Values), Indexes, Picked).

value_at(Values, Index, Value) :- nth1(Index, Values, Value).

arguments(Table, [Fact], Values) :- compound(Fact), compound_name_arguments(Fact, Table, Values).

json(Term) :- integer(Term), !, write(Term).
json(Term) :- string(Term), !, current_output(Out), json_write(Out, Term, []).
json(Term) :- var(Term), !, write(null).
json(Term) :- ( Term == null ; Term == true ; Term == false ), !, write(Term).
json(Term) :- float(Term), !, format(string(Text), "~w", [Term]), tagged(float, Text).
json(Term) :- rational(Term, Numerator, Denominator), !, tagged(rational, [Numerator, Denominator]).
json(Term) :- cyclic_term(Term), !, quoted(Term).
json([]) :- !, write([]).
json([First|Rest]) :- is_list(Rest), !, write('['), json(First), forall(member(X, Rest), ( write(','), json(X) )), write(']').
json(Term) :- atom(Term), !, atom_string(Term, Text), json(Text).
json(Term) :- is_dict(Term), !, dict_pairs(Term, _, Pairs), pairs(dict, Pairs).
json(Term) :- ground(Term), is_assoc(Term), !, assoc_to_list(Term, Pairs), pairs(map, Pairs).
json(bytes(Bytes)) :- is_of_type(list(between(0, 255)), Bytes), !, tagged(bytes, Bytes).
json(Term) :-
    compound(Term),
    compound_name_arguments(Term, Name, Parts),
    length(Parts, Arity),
    memberchk(Name/Arity, [date/3, time/3, timestamp/6, timestamptz/6]),
    once(append(Whole, [Last], Parts)),
    maplist(natural, Whole),
    ( Name == date -> natural(Last) ; number(Last), Last >= 0, Last < 60 ),
    !,
    tagged(Name, Parts).
json(Term) :- quoted(Term).

natural(Term) :- integer(Term), Term >= 0.

quoted(Term) :- format(string(Text), "~W", [Term, [quoted(true), cycles(true)]]), json(Text).

pairs(Tag, Pairs) :- findall([Key, Value], member(Key-Value, Pairs), Lists), tagged(Tag, Lists).

tagged(Tag, Term) :- format('{"~w":', [Tag]), json(Term), write('}').
