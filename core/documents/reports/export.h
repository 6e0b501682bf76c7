#pragma once

#include "core/documents/reports/sidebyside.h"

// Saves results and differences for other programs. Values stay text in each format: no markup and no formulas.
// The file's extension picks the format, and a file is replaced only once it is whole. These block.
namespace lineup {

// For a file dialog: "CSV (*.csv)", and so on.
QStringList exportFilters();
Result<> checkExportPath(const QString &path);

// `details` go into the JSON document, such as "seconds".
Result<> exportResult(const QString &path, const Table &table, const QJsonObject &details = {});
Result<> exportDifferences(const QString &path, const SideBySide &view, const QString &leftLabel,
                           const QString &rightLabel);

} // namespace lineup
