#include "core/base/wording.h"

#include "core/base/error.h"

#include <QLocale>

namespace lineup {

QString secondsText(double seconds)
{
    const bool small = seconds < 0.9995;
    const double value = small ? seconds * 1000 : seconds;
    const int decimals = value >= 99.95 ? 0 : value >= 9.995 ? 1 : value >= 0.9995 ? 2 : 3;
    return QString::number(value, 'f', decimals) + (small ? u" ms"_s : u" s"_s);
}

QString bytesText(qint64 bytes)
{
    return QLocale(QLocale::English).formattedDataSize(bytes, bytes >> 30 ? 1 : 0);
}

QString rowsText(qint64 rows)
{
    return rows == 1 ? tr("1 row") : tr("%1 rows").arg(QLocale(QLocale::English).toString(rows));
}

QString timesAsLong(double ratio)
{
    return tr("%1× as long").arg(QString::number(ratio, 'f', ratio < 1.1 ? 2 : ratio < 10 ? 1 : 0));
}

QString onHost(const QString &what, const QString &host)
{
    return host.isEmpty() ? what : tr("%1 on %2").arg(what, host);
}

QString momentText(const QDateTime &moment)
{
    const QDate day = moment.toLocalTime().date();
    const QDate today = QDate::currentDate();
    return moment.toLocalTime().toString(day == today                 ? u"HH:mm:ss"_s
                                         : day.year() == today.year() ? u"d MMM, HH:mm"_s
                                                                      : u"d MMM yyyy"_s);
}

} // namespace lineup
