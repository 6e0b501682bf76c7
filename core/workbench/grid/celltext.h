#pragma once

#include "core/model/table/table.h"

namespace lineup {

enum class CopyFormat { Tsv, TsvWithHeader, Markdown, Insert };
constexpr qsizetype maxCopyBytes = 128 << 20;

// Text for the clipboard. One cell as Tsv is exact. Otherwise text is escaped for where it is going, so that it
// becomes no formula, markup or statement.
Result<QString> formatCells(const Table &table, const std::vector<quint32> &rows, const QList<int> &columns,
                            CopyFormat format);

// The start of a cell on one line, with a sign for each control character.
QString cellPreview(const Cell &cell, qsizetype maxBytes);

// Changes only white space: a parser would round long numbers and reorder keys.
QString indentJson(QStringView json);

} // namespace lineup
