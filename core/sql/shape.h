#pragma once

#include "core/model/table/table.h"
#include "core/sql/dialect.h"

namespace lineup {

// A LIMIT or an OFFSET.
struct Cut {
    bool present = false;
    std::optional<qint64> rows; // empty if it is not a plain number
    [[nodiscard]] bool isReachedBy(qint64 rowCount) const { return present && rowCount >= rows.value_or(0); }
    bool operator==(const Cut &) const = default;
};

// How a query orders and cuts its result.
struct Shape {
    QList<int> orderBy;     // the sort keys as columns from 0, up to the first that the result does not hold
    bool hiddenKey = false; // there is such a key
    Cut limit;
    Cut offset;
    QList<int> quotients;    // the columns that an average or a division gives
    bool innerLimit = false; // a subquery has a limit of its own

    // Whether the engine chose among rows, or ordered them by something that the result does not show.
    [[nodiscard]] bool leavesChoice(qint64 rowCount) const
    {
        return hiddenKey || offset.present || limit.isReachedBy(rowCount);
    }
};

namespace sql {

// The shape of a statement whose result has these columns. Empty if the text cannot be read.
std::optional<Shape> shapeOf(const QString &statement, const Dialect &dialect, const QList<Column> &columns);

// A query rewritten to show its ties whole.
struct Widened {
    QString text;
    QList<int> keys;   // all of its sort columns; those that the result lacked come after its columns
    bool exact = true; // the keys' values tell all ties, which is not so under a COLLATE
};

// With its hidden sort keys added, without its offset, and limited to `rows` if it has a cut. Empty if that would
// change which rows it gives.
std::optional<Widened> widened(const QString &statement, const Dialect &dialect, const QList<Column> &columns,
                               qint64 rows);

} // namespace sql
} // namespace lineup
