% A table is a dynamic predicate of the module user, with an argument for each column.
:- module(tables, [row/2, cell/3, lineup_load/1, lineup_column/2, is_table/2, columns_of/2, with_tables/2]).
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).

:- dynamic loaded/3. % the name in the dataset, the predicate's name, the columns

% The file has the term table(Name, Columns), and then a term for each row.
lineup_load(File) :-
    setup_call_cleanup(open(File, read, In, [encoding(utf8)]), load_facts(In), close(In)).

load_facts(In) :-
    read(In, table(Title, Columns)),
    length(Columns, Arity),
    free_name(Title, Arity, Name),
    assertz(loaded(Title, Name, Columns)),
    dynamic(user:Name/Arity),
    repeat,
    read(In, Row),
    (   Row == end_of_file
    ->  !
    ;   Fact =.. [Name|Row],
        assertz(user:Fact),
        fail
    ).

free_name(Wanted, Arity, Name) :-
    functor(Head, Wanted, Arity),
    (   ( predicate_property(user:Head, visible) ; loaded(_, Wanted, _) )
    ->  atom_concat(Wanted, '_', Longer),
        free_name(Longer, Arity, Name)
    ;   Name = Wanted
    ).

% Also the facts that queries have asserted under new names. The system's own hooks are multifile or empty.
is_table(Name, Arity) :-
    current_predicate(user:Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(user:Head, dynamic),
    \+ predicate_property(user:Head, imported_from(_)),
    \+ predicate_property(user:Head, multifile),
    (   loaded(_, Name, Columns), length(Columns, Arity)
    ->  true
    ;   Arity > 0,
        \+ sub_atom(Name, 0, _, _, $),
        \+ predicate_property(user:Head, number_of_clauses(0))
    ).

columns_of(Fact, Columns) :-
    compound(Fact),
    compound_name_arity(Fact, Name, Arity),
    is_table(Name, Arity),
    (   loaded(_, Name, Columns), length(Columns, Arity)
    ->  true
    ;   findall(Column, ( between(1, Arity, Index), atom_concat(arg, Index, Column) ), Columns)
    ).

lineup_column(Table, Column) :-
    ( loaded(_, Table, _) ; is_table(Table, _), \+ loaded(_, Table, _) ),
    catch(template(Table, Fact), error(existence_error(table, _), _), fail),
    columns_of(Fact, Columns),
    member(Column, Columns).

template(Table, Fact) :-
    atom_string(Title, Table),
    (   ( loaded(_, Title, Columns), Name = Title ; loaded(Title, Name, Columns) )
    ->  length(Columns, Arity)
    ;   Name = Title
    ),
    ( is_table(Name, Arity) -> functor(Fact, Name, Arity) ; existence_error(table, Title) ).

argument(Fact, Column-Value) :-
    atom_string(Name, Column),
    columns_of(Fact, Columns),
    ( nth1(Index, Columns, Name) -> arg(Index, Fact, Value) ; existence_error(column, Name) ).

%!  row(+Table, -Fact) is nondet.
row(Table, Fact) :- template(Table, Fact), user:Fact.

%!  cell(+Table, +Column, ?Value) is nondet.
cell(Table, Column, Value) :- template(Table, Fact), argument(Fact, Column-Value), user:Fact.

% Makes hits(_, _, U, ...) of each hits{url: U}.
with_tables(Term, Fact) :-
    is_dict(Term, Table),
    atom(Table),
    loaded(_, Table, _),
    !,
    dict_pairs(Term, _, Pairs),
    template(Table, Fact),
    maplist(argument(Fact), Pairs).
with_tables(Term, Named) :- compound(Term), !, mapargs(with_tables, Term, Named).
with_tables(Term, Term).
