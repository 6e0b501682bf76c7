#pragma once

#include "core/model/table/table.h"

#include <QFlags>
#include <QStringList>

#include <stop_token>

// Whether two results agree. docs/verdicts.md gives the rules.
namespace lineup {

// From best to worst.
enum class Verdict { Identical, Equivalent, Inconclusive, Different };

QString verdictName(Verdict verdict); // "identical"

constexpr bool agrees(Verdict verdict)
{
    return verdict <= Verdict::Equivalent;
}

// A reason to call two results equivalent.
enum class Rule : quint16 {
    Float = 1 << 0,
    RoundedDecimal = 1 << 1,
    Boolean = 1 << 2,
    TypedText = 1 << 3,
    Midnight = 1 << 4,
    Utc = 1 << 5,
    KeyOrder = 1 << 6,
    TieOrder = 1 << 7,
    TieChoice = 1 << 8, // only after settling
    ColumnOrder = 1 << 9,
    Duration = 1 << 10,
    UnnamedFields = 1 << 11,
    JsonScalar = 1 << 12,
};
Q_DECLARE_FLAGS(Rules, Rule)
Q_DECLARE_OPERATORS_FOR_FLAGS(Rules)

QStringList ruleNames(Rules rules);    // "rounded decimal"
QStringList ruleMeanings(Rules rules); // a sentence for each

struct Tolerance {
    std::optional<double> relative; // below 1; by default 1e-9, or 1e-6 if either side is a float32
    double absolute = 0;

    [[nodiscard]] double relativeFor(bool float32) const { return relative.value_or(float32 ? 1e-6 : 1e-9); }
    [[nodiscard]] Result<> check() const;
};

// The rules that two cells need to agree: none if they are identical. Empty if they differ.
std::optional<Rules> compareCells(const Cell &left, const Cell &right, const Tolerance &tolerance = {});

struct CompareOptions {
    QList<int> orderBy;   // sort columns, from 0 among the left's
    bool limited = false; // a LIMIT cut the last group of ties
    bool offset = false;  // an OFFSET cut the first
    QList<int> key;       // columns that pair rows for the report, from 0 among the left's
    bool strict = false;
    Tolerance tolerance;
    QStringList ignoredColumns; // names in any letter case, or numbers from 1 among the left's
};

// One column of a side-by-side view.
struct ColumnPair {
    static constexpr int none = -1;

    int left = none;
    int right = none;
    QString name; // the left's, if it has the column
    bool ignored = false;
    qint64 changed = 0; // the rows in which it differs, of those that both sides have

    [[nodiscard]] int on(bool isLeft) const { return isLeft ? left : right; }
};

// One line of a side-by-side view.
struct RowPair {
    enum class State : quint8 { Identical, Equivalent, Changed, OnlyLeft, OnlyRight };
    static constexpr qint32 none = -1;

    qint32 left = none;
    qint32 right = none;
    State state = State::Identical;
    bool open = false;      // it lies where a cut leaves the choice of rows open
    bool different = false; // changed, on one side only, or equivalent in a strict comparison
};

// A likely cause of a difference. It never changes the verdict.
struct Hint {
    QString cause;  // a fixed name, such as "integer division"
    int column = 0; // among the left's
    QString text;
};

struct Comparison {
    static constexpr size_t firstDifferencesKept = 100;

    Verdict verdict = Verdict::Identical;
    Rules rules;
    QString summary;   // one sentence
    QStringList notes; // what was not checked, and why
    QList<Hint> hints;
    qint64 changed = 0;
    qint64 onlyLeft = 0;
    qint64 onlyRight = 0;
    QList<ColumnPair> columns; // every column of both sides, as pairColumns() lists them
    std::vector<RowPair> firstDifferences;
    std::vector<RowPair> rows; // every row of both sides, in the left side's order
};

QString countOfRows(qint64 count); // "1,000 rows"

// Uses every core, and blocks. It fails if an option names a column that is not there, or on a stop.
Result<Comparison> compare(const Table &left, const Table &right, const CompareOptions &options = {},
                           const std::stop_token &stop = {});

} // namespace lineup
