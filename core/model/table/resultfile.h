#pragma once

#include "core/model/table/table.h"

#include <QJsonObject>

class QIODevice;

namespace lineup {

// The document that `lineup query --json` prints: {"columns", "rows", "truncated", ...}.
struct ResultFile {
    static constexpr int format = 1;

    TablePtr table;
    QJsonObject details; // its other keys, such as "seconds" and "version"
};

// An error names the file and the place in it. Rows past maxResultRows are left out, and the table is then truncated.
Result<ResultFile> readResultFile(const QString &path);
Result<ResultFile> parseResult(QByteArrayView json, const QString &name);

// Writes the document row by row, with no line feed at its end.
Result<> writeResult(QIODevice &out, const Table &table, QJsonObject details = {});

} // namespace lineup
