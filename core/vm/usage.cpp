#include "core/vm/usage.h"

#include <QDir>

#include <ctime>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace lineup::usage {

double cpuSeconds(qint64 pid)
{
    clockid_t clock = 0;
    timespec time{};
    if (pid <= 0 || clock_getcpuclockid(pid_t(pid), &clock) != 0 || clock_gettime(clock, &time) != 0)
        return 0;
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

double starvedSeconds(qint64 pid)
{
    double nanoseconds = 0;
    for (const QFileInfo &thread : QDir(u"/proc/%1/task"_s.arg(pid)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFile file(thread.filePath() + u"/schedstat"_s); file.open(QIODevice::ReadOnly))
            nanoseconds += file.readAll().split(' ').value(1).toDouble();
    }
    return nanoseconds / 1e9;
}

qint64 privateBytes(qint64 pid)
{
    QFile file(u"/proc/%1/status"_s.arg(pid));
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    qint64 kibibytes = 0;
    for (const QByteArray &line : file.readAll().split('\n')) {
        if (line.startsWith("RssAnon:") || line.startsWith("VmSwap:") || line.startsWith("VmPTE:"))
            kibibytes += line.simplified().split(' ').value(1).toLongLong();
    }
    return kibibytes << 10;
}

qint64 hostMemoryBytes()
{
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

} // namespace lineup::usage
