#pragma once

#include "core/run/outcome.h"

namespace lineup {

class Comparer;

// Two runs, compared in one thing.
struct Pairing {
    enum class Subject { Result, Table, Nothing };

    int left = 0; // indexes of runs; left < right
    int right = 0;
    TablePtr leftTable; // what was compared; never null
    TablePtr rightTable;
    CompareOptions options;
    Comparison comparison;   // without `rows`, which compareInFull() gives
    bool settleable = false; // it is inconclusive, and a second run may decide it
    bool settled = false;
    Subject subject = Subject::Result;
    QString table;     // the name of the one that was compared
    int statement = 0; // an index into Judgement::statements

    // A verdict that no comparison of rows gave.
    static Pairing saying(int left, int right, Verdict verdict, const QString &summary);
    // Takes in another verdict on the same two runs. It then shows the first of the worst, or the last of those that
    // agree.
    void add(const Pairing &later);
};

// With a line for every row. It blocks.
Result<Comparison> compareInFull(const Pairing &pairing, const std::stop_token &stop = {});

// One statement, with those that stand against it in the other scripts.
struct StatementVerdict {
    int run = 0;                    // whose text names it
    QList<int> indexes;             // for each run, that of its statement, or -1
    QList<Pairing> pairings;        // ordered as in a Judgement
    std::optional<Verdict> verdict; // empty if it ran on fewer than two systems
    QList<int> refused;             // the runs that failed in it

    // The verdict's name, or "error" or "skipped".
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isInDoubt() const { return !refused.isEmpty() || (verdict && !agrees(*verdict)); }
};

// Who agrees with whom. Runs are named by their indexes.
struct Judgement {
    QList<Run> runs;
    Policy policy;
    QList<Pairing> pairings;        // of every two runs that did not fail, by left and then by right
    std::optional<Verdict> verdict; // the worst; empty if nothing could be compared
    Rules rules;
    QList<QList<int>> groups; // all in a group agree; largest first; a run can be in more than one
    QList<int> baseline;      // the single largest group, or the named run; empty if there is neither
    // Those of the longest script, and then any of the others' that have no partner there.
    QList<StatementVerdict> statements;
    std::optional<int> focus; // set by at()
    std::shared_ptr<Comparer> comparer;

    // Works out the verdict, the groups and the baseline from the pairings.
    void conclude();
    // The same, of one statement alone.
    [[nodiscard]] Judgement at(int statement) const;
    [[nodiscard]] const Statement &statement(int index) const;
    // Null if it did not run there, or failed.
    [[nodiscard]] const Outcome *outcome(int statement, int run) const;
    // "statement 3 (line 7)"
    [[nodiscard]] QString placeOf(int statement) const;
    // The first that differs, or else failed, or else is open.
    [[nodiscard]] std::optional<int> firstInDoubt() const;

    [[nodiscard]] const Pairing *pairing(int one, int other) const; // null if they were not compared
    // The worst verdict against the baseline, or against all the others if there is none.
    [[nodiscard]] std::optional<Verdict> standing(int run) const;
    // Whether its answer agrees with the baseline, so that its time may win.
    [[nodiscard]] bool mayWin(int run) const;
    [[nodiscard]] std::optional<int> winner() const;
    [[nodiscard]] bool hasErrors() const;
    // Whether a second run may decide an inconclusive pairing.
    [[nodiscard]] bool canSettle() const;

    [[nodiscard]] QString summary() const;   // "DuckDB and SQLite agree; PostgreSQL differs."
    [[nodiscard]] QStringList notes() const; // those of all pairings, each once
    // For each system that names any: "MariaDB: collation utf8mb4_uca1400_ai_ci, NULLs sort first."
    [[nodiscard]] QStringList settings() const;
};

} // namespace lineup
