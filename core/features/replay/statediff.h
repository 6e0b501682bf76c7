#pragma once

#include "core/features/replay/matcher.h"

namespace lineup::replay {

// The rows of one table that either of two runs has changed. An empty row is one that does not exist.
struct TableDiff {
    struct Line {
        Row base;
        Row expected;
        Row actual;
        QList<qsizetype> differing; // columns; all of them if only one run has the row
    };
    Layout layout; // with the columns that both runs have
    QList<Line> lines;
};

struct StateDiff {
    QList<TableDiff> tables;
    Differences differences;
};

// The three-way diff of a base and of what two runs have made of it, from their changes alone.
StateDiff compareState(Matcher &matcher, const Trace &expected, const QList<Entry> &expectedChanges,
                       const Trace &actual, const QList<Entry> &actualChanges);

// The tables and columns that only `actual` has, and that so cannot be compared.
QStringList additions(const Trace &expected, const Trace &actual);

} // namespace lineup::replay
