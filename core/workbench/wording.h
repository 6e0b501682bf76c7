#pragma once

#include <QString>

// Quantities as the window writes them.
namespace lineup {

QString secondsText(double seconds); // three significant digits: "12.3 ms"
QString bytesText(qint64 bytes);
QString rowsText(qint64 rows);

} // namespace lineup
