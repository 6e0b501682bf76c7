#pragma once

#include "core/client/client.h"
#include "core/model/catalog/catalog.h"
#include "core/verdict/compare.h"

// One question put to several systems: what the window and the command line share.
namespace lineup {

// What one system is asked.
struct Question {
    Target target;
    QString label;    // the system's name for people: "PostgreSQL"
    QString language; // System::language; the order and limit of "sql" are read from the text
    QString text;
    std::optional<Sample> sample; // while the text is this sample's; it declares the order and limit
};

struct Run {
    Question question;
    Result<Answer> answer;
};

struct RunOptions {
    QueryOptions query;
    bool oneAtATime = false; // start all, then query one after another, so that they do not compete for cores
    std::function<ProgressSink(int index)> progressFor;
    std::function<void(int index, const Run &run)> onRun; // as each one ends
    std::stop_token stop;
};

// The runs are in the questions' order. A failure is one run's answer, and the others go on.
QCoro::Task<QList<Run>> runAll(Client *client, QList<Question> questions, RunOptions options = {});

struct JudgeOptions {
    std::optional<int> baseline; // index of the run that the others are held against
    CompareOptions compare;      // its order and cuts, where set, replace what the questions give
};

// Two runs, compared.
struct Pairing {
    int left = 0; // indexes of runs; left < right
    int right = 0;
    TablePtr leftTable; // what was compared: the runs' own tables, or those of the runs that settled it
    TablePtr rightTable;
    CompareOptions options;
    Comparison comparison;   // without `rows`, which compare() gives again
    bool settleable = false; // it is inconclusive, and a second run may decide it
    bool settled = false;
};

// Who agrees with whom. Runs are named by their indexes.
struct Judgement {
    QList<Run> runs;
    JudgeOptions options;
    QList<Pairing> pairings;        // every two runs that have results
    std::optional<Verdict> verdict; // the worst pairing's; empty with fewer than two results
    Rules rules;
    QList<QList<int>> groups; // all in a group agree; largest first; a run can be in more than one
    QList<int> baseline;      // the single largest group, or the named run; empty if there is neither

    [[nodiscard]] const Pairing *pairing(int one, int other) const; // null if either has no result
    // The worst verdict against the baseline, or against all the others if there is none.
    [[nodiscard]] std::optional<Verdict> standing(int run) const;
    // Whether its answer agrees with the baseline, so that its time may win.
    [[nodiscard]] bool mayWin(int run) const;
    [[nodiscard]] std::optional<int> winner() const;
    [[nodiscard]] bool hasErrors() const;
    // Whether settle() has an inconclusive pairing to work on.
    [[nodiscard]] bool canSettle() const;
    [[nodiscard]] QString summary() const;   // "DuckDB and SQLite agree; PostgreSQL differs."
    [[nodiscard]] QStringList notes() const; // those of all pairings, each once
};

// Compares every pair on other threads. It fails only on a stop, or on options that name a missing column.
QCoro::Task<Result<Judgement>> judge(QList<Run> runs, JudgeOptions options = {}, std::stop_token stop = {});

// Runs the last statement of inconclusive pairings again, with a wider limit or else a tie-breaker, and replaces their
// verdicts where that decides them. Times and results stay those of the first runs. `onRun` is not called.
QCoro::Task<Result<Judgement>> settle(Client *client, Judgement judgement, RunOptions options = {});

} // namespace lineup
