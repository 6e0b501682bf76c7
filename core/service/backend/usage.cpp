#include "core/service/backend/usage.h"

#include <QDir>

#include <ctime>
#include <fcntl.h>
#include <unistd.h>

namespace lineup::usage {
namespace {

QByteArrayList ofEachThread(qint64 pid, const QString &name)
{
    QByteArrayList contents;
    const QDir threads(u"/proc/%1/task"_s.arg(pid));
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        if (QFile file(threads.filePath(thread + u'/' + name)); file.open(QIODevice::ReadOnly))
            contents << file.readAll();
    }
    return contents;
}

template<typename T>
T withDescendants(T (*own)(qint64), qint64 pid)
{
    T sum = own(pid);
    for (const qint64 child : childrenOf(pid))
        sum += withDescendants(own, child);
    return sum;
}

double ownCpuSeconds(qint64 pid)
{
    clockid_t clock = 0;
    timespec time{};
    if (pid <= 0 || clock_getcpuclockid(pid_t(pid), &clock) != 0 || clock_gettime(clock, &time) != 0)
        return 0;
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

double ownStarvedSeconds(qint64 pid)
{
    double nanoseconds = 0;
    for (const QByteArray &figures : ofEachThread(pid, u"schedstat"_s))
        nanoseconds += figures.split(' ').value(1).toDouble();
    return nanoseconds / 1e9;
}

qint64 ownPrivateBytes(qint64 pid)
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

qint64 ownStorageReadBytes(qint64 pid)
{
    QFile file(u"/proc/%1/io"_s.arg(pid));
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    const QByteArrayList words = file.readAll().simplified().split(' ');
    return words.value(words.indexOf("read_bytes:") + 1).toLongLong();
}

} // namespace

QList<qint64> childrenOf(qint64 pid)
{
    QList<qint64> children;
    for (const QByteArray &word : ofEachThread(pid, u"children"_s).join().split(' ')) {
        if (const qint64 child = word.toLongLong(); child > 0)
            children << child;
    }
    return children;
}

double cpuSeconds(qint64 pid)
{
    return withDescendants(ownCpuSeconds, pid);
}

double starvedSeconds(qint64 pid)
{
    return withDescendants(ownStarvedSeconds, pid);
}

qint64 privateBytes(qint64 pid)
{
    return withDescendants(ownPrivateBytes, pid);
}

qint64 storageReadBytes(qint64 pid)
{
    return withDescendants(ownStorageReadBytes, pid);
}

Result<> dropFromPageCache(const QString &path)
{
    // The kernel keeps pages that it has not written yet.
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || fdatasync(file.handle()) != 0 ||
        posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED) != 0)
        return fail(tr("Cannot drop %1 from the page cache: %2.").arg(path, qt_error_string()),
                    tr("Reset the system."));
    return {};
}

qint64 hostMemoryBytes()
{
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

} // namespace lineup::usage
