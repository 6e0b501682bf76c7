#pragma once

#include "core/features/replay/value.h"

#include <QHash>

#include <memory>

namespace lineup::replay {

// A table as it was when a row of it was logged. resources/replay/catalog.sql writes the JSON.
struct Layout {
    struct Column {
        QString name;
        QString type;
        QString ids;            // the column, filled from a sequence, whose values it holds: "accounts.id"
        bool generated = false; // it is such a column
        bool retyped = false;   // in a layout that two runs share: they have other types for it
    };

    QString name;
    QList<Column> columns;
    QStringList key;
    QStringList parents; // the tables that its foreign keys lead to

    static std::shared_ptr<const Layout> fromJson(const QString &json);
    [[nodiscard]] qsizetype indexOf(const QString &column) const;
};

using LayoutPtr = std::shared_ptr<const Layout>;
using Row = QList<Value>; // NULL is absent

// Copies of a row that were added, or if negative removed.
struct Entry {
    LayoutPtr layout;
    qint64 copies = 0;
    Row row;

    // `record` is PostgreSQL's text of a row: (1,"a b",)
    static Entry parse(LayoutPtr layout, qint64 copies, QStringView record);
};

// An insertion, an update or a deletion. In a table without a key, an update is one of each of the others.
struct RowChange {
    Row before; // empty if there was none
    Row after;
};

// What the entries of one table add up to, in the columns of `layout`, which all of them must have.
QList<RowChange> netChanges(const QList<Entry> &entries, const Layout &layout);

// Equal only for equal cells.
QString fingerprint(const Row &cells);
Row keyOf(const Row &row, const Layout &layout);

} // namespace lineup::replay
