#pragma once

#include "core/features/bench/report.h"

#include <QCoroTask>

// Saves a run for other programs. The file's extension picks the format, and a file is replaced only once it is whole.
namespace lineup::bench {

QStringList reportFilters(); // for a file dialog
// So that a long run does not end with a path that was wrong from the start.
Result<> checkReportPath(const QString &path);
QCoro::Task<Result<>> exportReport(QString path, Report report);

// In page.cpp: one file that needs no other, and holds no script.
QByteArray reportPage(const Report &report);

QString titleOf(const Report &report);

} // namespace lineup::bench
