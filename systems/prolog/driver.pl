% swipl driver.pl QUERY REPLY: the driver of adapter.py, as commandline.py describes it.
% A reply is a line with "error" and then the message, or lines of JSON: the seconds, the names, and each row.
:- module(lineup_driver, []).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- use_module(library(solution_sequences)).
:- use_module(tables).
:- use_module(reply).
:- initialization(main, main).

% Queries run in the module user. Their usual libraries are loaded here, off the clock.
:- forall(member(Library, [aggregate, apply, assoc, lists, pairs, pcre, solution_sequences, yall]),
          use_module(user:library(Library))).
:- use_module(user:tables, [row/2, cell/3, lineup_load/1, lineup_column/2]).

:- dynamic own_rule/1.

main :-
    current_prolog_flag(argv, [Query, Reply]),
    set_prolog_flag(stack_limit, 8_589_934_592), % The default of 1 GiB would refuse to sort a large table.
    forall(member(Stream, [user_output, user_error]), set_stream(Stream, encoding(utf8))),
    prompt(_, ''),
    nb_setval(lineup_busy, false),
    on_signal(int, _, interrupt),
    expand_file_name('*.facts', Files),
    maplist(lineup_load, Files),
    repeat,
    read_line_to_string(user_input, Line),
    (   Line == end_of_file
    ->  !
    ;   number_string(Limit, Line),
        serve(Query, Reply, Limit),
        format(user_output, "\0\end of reply\0\~n", []),
        flush_output(user_output),
        fail
    ).

% An interrupt that came too late for its query is dropped.
interrupt(_) :- nb_getval(lineup_busy, true) -> throw(lineup_cancelled) ; true.

serve(Query, Reply, Limit) :-
    catch(setup_call_cleanup(nb_setval(lineup_busy, true),
                             once(answer(Query, Reply, Limit)),
                             nb_setval(lineup_busy, false)),
          Error,
          write_error(Reply, Error)),
    forall(retract(own_rule(Indicator)), abolish(user:Indicator)).

answer(Query, Reply, Limit) :-
    get_time(Start),
    read_file_to_string(Query, Text, [encoding(utf8)]),
    catch(text_terms(Text, Terms), error(syntax_error(end_of_file), _), with_full_stop(Text, Terms)),
    (   memberchk((?- _)-_, Terms)
    ->  partition(is_directive, Terms, Goals, Clauses)
    ;   partition(is_rule, Terms, Clauses, Goals)
    ),
    forall(member(Clause-_, Clauses), define(Clause)),
    solve(Goals, Limit, Names, Solutions),
    get_time(End),
    Seconds is End - Start,
    write_solutions(Reply, Seconds, Names, Solutions).

is_directive((?- _)-_).
is_directive((:- _)-_).

is_rule((_ :- _)-_).
is_rule((_ --> _)-_).

with_full_stop(Text, Terms) :- string_concat(Text, "\n.", Ended), text_terms(Ended, Terms).

text_terms(Text, Terms) :- setup_call_cleanup(open_string(Text, In), read_terms(In, Terms), close(In)).

read_terms(In, Terms) :-
    read_term(In, Term, [variable_names(Names), module(user)]),
    (   Term == end_of_file
    ->  Terms = []
    ;   must_be(nonvar, Term),
        Terms = [Term-Names|Rest],
        read_terms(In, Rest)
    ).

% A rule lasts only for its text, so that a later query cannot write through it unseen.
define(Term) :-
    with_tables(Term, Named),
    expand_term(Named, Expanded),
    flatten([Expanded], Clauses),
    forall(( member(Clause, Clauses), Clause \= (:- _) ), add_rule(Clause)).

add_rule(Clause) :-
    ( Clause = (Head :- _) -> true ; Head = Clause ),
    functor(Head, Name, Arity),
    (   own_rule(Name/Arity)
    ->  true
    ;   is_table(Name, Arity)
    ->  permission_error(redefine, table, Name/Arity)
    ;   dynamic(user:Name/Arity),
        assertz(own_rule(Name/Arity))
    ),
    assertz(user:Clause).

% Each goal but the last is run once, as a directive is.
solve([], _, [], []).
solve([Term-Bindings|Later], Limit, Names, Solutions) :-
    ( ( Term = (?- Written) ; Term = (:- Written) ) -> true ; Written = Term ),
    with_tables(Written, Named),
    expand_goal(Named, Goal),
    (   Later \== []
    ->  (   user:Goal
        ->  true
        ;   throw(format("Goal (directive) failed: ~W", [Written, [quoted(true), variable_names(Bindings)]]))
        ),
        solve(Later, Limit, Names, Solutions)
    ;   exclude(is_hidden, Bindings, Shown),
        maplist(binding, Shown, Names, Values),
        findall(Values, limit(Limit, user:Goal), Solutions)
    ).

is_hidden(Name=_) :- sub_atom(Name, 0, _, _, '_').

binding(Name=Value, Name, Value).
