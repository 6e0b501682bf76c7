#pragma once

#include "core/model/table/table.h"

namespace lineup {

// A LIMIT or an OFFSET.
struct Cut {
    bool present = false;
    std::optional<qint64> rows; // empty if it is not a plain number
    bool operator==(const Cut &) const = default;
};

// How a query orders and cuts its result.
struct Shape {
    QList<int> orderBy;     // the sort keys as columns from 0, up to the first that the result does not hold
    bool hiddenKey = false; // there is such a key
    Cut limit;
    Cut offset;
    bool innerLimit = false; // a subquery has a limit of its own
};

namespace sql {

// The shape of a script's last statement, whose result has these columns. Empty if the text cannot be read.
std::optional<Shape> shapeOf(const QString &script, const QList<Column> &columns);

// The last statement alone, changed. Empty unless it is a query that has a cut and writes nothing.
std::optional<QString> withLimit(const QString &script, qint64 rows); // and without its offset
std::optional<QString> withTieBreaker(const QString &script, int columnCount);

} // namespace sql
} // namespace lineup
