#pragma once

#include <QString>

// What the kernel reports of a process, or 0 once it has gone.
namespace lineup::usage {

double cpuSeconds(qint64 pid);
double starvedSeconds(qint64 pid); // that its threads have spent waiting for a core
qint64 privateBytes(qint64 pid);   // what ending it would free
qint64 hostMemoryBytes();

} // namespace lineup::usage
