#pragma once

#include <QDateTime>

// Quantities as the window writes them.
namespace lineup {

QString secondsText(double seconds); // three significant digits: "12.3 ms"
QString bytesText(qint64 bytes);
QString rowsText(qint64 rows);
QString timesAsLong(double ratio);
QString onHost(const QString &what, const QString &host); // "SQLite on box", or only `what` for this machine
QString momentText(const QDateTime &moment); // local time, with as much of the date as differs from today's

} // namespace lineup
