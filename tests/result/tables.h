#pragma once

#include "core/model/table/table.h"

#include <QJsonObject>

namespace lineup::test {

// `columns` is "int,text" or "id:int,name:text". `rows` is "1|a;2|\\N", with the escapes of the row format.
inline TablePtr tableOf(const QByteArray &columns, QByteArray rows, bool truncated = false)
{
    QJsonArray described;
    for (const QString &column : QString::fromUtf8(columns).split(u',', Qt::SkipEmptyParts))
        described.append(QJsonObject{{u"name"_s, column.section(u':', 0, 0)}, {u"type"_s, column.section(u':', -1)}});
    RowDecoder decoder = RowDecoder::create(described).value();
    if (!rows.isEmpty())
        decoder.feed(rows.replace('|', '\t').replace(';', '\n') + '\n').value();
    return decoder.finish(truncated).value();
}

// The reverse, without escapes.
inline QByteArray rowsOf(const Table &table)
{
    QByteArrayList rows;
    for (qint64 row = 0; row < table.rowCount(); ++row) {
        QByteArrayList cells;
        for (int column = 0; column < table.columnCount(); ++column) {
            const Cell cell = table.cell(row, column);
            const bool mixed = table.columns()[column].type == Type::Mixed;
            cells << (cell.null
                          ? "\\N"
                          : (mixed ? QByteArray(typeName(cell.type).data()) + ':' : "") + cell.toString().toUtf8());
        }
        rows << cells.join('|');
    }
    return rows.join(';');
}

} // namespace lineup::test
