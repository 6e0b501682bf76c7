#pragma once

#include "core/client/client.h"
#include "core/run/question.h"
#include "core/sql/statement.h"

namespace lineup {

// A table as a statement left it.
struct TableImage {
    QString name;
    TablePtr rows;     // null if there is no such table, or it was not read
    QString whyUnread; // the end of a sentence
    QString digest;    // of the rows, where a record had no room for them
    bool temporary = false;

    [[nodiscard]] bool isAbsent() const { return !rows && whyUnread.isEmpty(); }
};

// What a second run of a query showed of the ties that its first answer touches.
struct Witness {
    TablePtr ties;              // their rows, in the answer's columns
    TablePtr numbered;          // the same, with the number of each row's tie
    std::vector<qint32> places; // for each row of the answer, the tie that its place lies in
    bool whole = false;         // even the last of them is
    bool exact = false;         // rows in two of them do not tie for the engine
};

// What one statement did, unless it was refused.
struct Outcome {
    double seconds = 0;
    TablePtr rows;            // its result; one of a language without a schema may have no columns
    QList<TableImage> tables; // its effect
    bool allTables = false;   // a table that is not among them does not exist
    bool deferred = false;    // its effect is seen with that of a later statement
    bool printed = false;
    bool unrecorded = false; // it ran, but the record that this is from holds only the last result
    QString unseen;          // why what it did cannot be compared; the end of a sentence that starts with its system

    std::optional<Witness> witness;
    QString whyNoWitness;
    int settlingRuns = 0;

    [[nodiscard]] bool hasEffect() const { return !tables.isEmpty() || allTables || deferred; }
};

// One system's part in a step.
struct Run {
    Question question;
    // Of the script as a whole: its last result and the time of all statements, or the error that ended it.
    Result<Answer> answer;
    QList<Statement> statements;
    QList<Outcome> outcomes;     // of those before the one that was refused
    QList<Span> errorPlaces;     // in the text
    QList<TableImage> untouched; // tables that only other systems wrote, read after the script
    QString version;
    bool live = false; // its instance is as the script left it, and can be asked more

    [[nodiscard]] bool changedTables() const { return std::ranges::any_of(outcomes, &Outcome::hasEffect); }
};

// A table without columns.
TablePtr noTable();

// Gives statements and outcomes to a run of which only the answer of its last statement is known.
Run withOutcomes(Run run);

} // namespace lineup
