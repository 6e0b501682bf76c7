#pragma once

#include <QList>
#include <QString>

namespace lineup {

struct ColumnSchema {
    QString name;
    QString type; // as the engine names it

    void fields(this auto &self, auto &field)
    {
        field("name", self.name);
        field("type", self.type);
    }
};

struct TableSchema {
    QString name;
    QList<ColumnSchema> columnTypes;

    void fields(this auto &self, auto &field)
    {
        field("name", self.name);
        field("columns", self.columnTypes);
    }
};

} // namespace lineup
