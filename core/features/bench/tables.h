#pragma once

#include "core/features/bench/analysis.h"

// Measurements in words and units, for a terminal and for reports.
namespace lineup::bench {

struct TextTable {
    QStringList header;
    QList<int> figures; // the columns that are aligned on the right
    QList<QStringList> rows;
};

// The races of one setting. Its columns depend on the mode.
TextTable timesTable(const QList<Race> &races, const Setting &setting);
// Each system's version, guest, and what loading took.
TextTable loadTable(const Measurements &measurements);
// Why measurements are not ranked, with each reason once for each system.
QStringList problems(const Measurements &measurements);

} // namespace lineup::bench
