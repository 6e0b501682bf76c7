#pragma once

#include "core/client/client.h"
#include "core/model/catalog/catalog.h"
#include "core/verdict/compare.h"

namespace lineup {

// A question that any table can be asked. Its texts are samples with THE_TABLE and THE_COLUMN in them.
struct TableSample {
    QString task; // "table-count"
    QString title;
    TableSchema table;
    int column = -1; // none

    static TableSample allRows(const TableSchema &table);
    static QList<TableSample> allFor(const TableSchema &table);

    // How two answers to it are compared. Engines sort tied values by their own collations.
    [[nodiscard]] CompareOptions compareOptions(const Table &answer) const;
    // The names are those of `schema`, the system's own, if it has the table.
    [[nodiscard]] Result<QString> textFor(const System &system, const QList<TableSchema> &schema) const;
};

// Systems change a name's case and punctuation as they must. Null if there is no such table.
const TableSchema *findTable(const QList<TableSchema> &schema, const QString &name);

} // namespace lineup
