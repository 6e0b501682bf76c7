#pragma once

#include "core/base/error.h"

// What the kernel reports of a process with all its descendants, or 0 once it has gone.
namespace lineup::usage {

QList<qint64> childrenOf(qint64 pid);
double cpuSeconds(qint64 pid);
double starvedSeconds(qint64 pid);   // that its threads have spent waiting for a core
qint64 privateBytes(qint64 pid);     // what ending it would free
qint64 storageReadBytes(qint64 pid); // that the page cache did not have
qint64 hostMemoryBytes();

// Makes the next read of the file come from storage. It blocks.
Result<> dropFromPageCache(const QString &path);

} // namespace lineup::usage
