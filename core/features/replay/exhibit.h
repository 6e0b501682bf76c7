#pragma once

#include "core/documents/reports/sidebyside.h"
#include "core/features/replay/report.h"

// One request of one schedule, in the form that the diff panel's grids show.
namespace lineup::replay {

// v1 alone is on the left, and the schedule on the right.
struct Exhibit {
    QString title;
    std::shared_ptr<const SideBySide> view;
    std::shared_ptr<const SideBySide> base; // of a table: the same lines as they were at first, on both sides
    QList<QList<qsizetype>> differing;      // for each line, the columns that differ and that no mask covers
};

struct Exhibits {
    Exhibit response;      // a line for the status, each compared header and each value of the body
    QList<Exhibit> tables; // all rows changed so far; the tables that differ come first
};

// `exchange` is an index in the play's trace. It blocks.
Result<Exhibits> exhibitsOf(const Report &report, int play, int exchange);

} // namespace lineup::replay
