#pragma once

#include "core/features/replay/trace.h"

namespace lineup::replay {

// A time, as applications and databases print it. One without a zone is read as UTC.
struct Moment {
    qint64 ms = 0;
    qint64 resolutionMs = 1;
    QString shape; // equal for two that are printed the same way

    // Matches those that a longer text may hold.
    static QString pattern();
    static std::optional<Moment> parse(const QString &text);

    [[nodiscard]] bool isIn(Period period) const;
    // Whether `later` is as far from this as a reading of the clock in one period can be from one in the other.
    [[nodiscard]] bool movesWithClock(Period own, const Moment &later, Period other) const;
};

} // namespace lineup::replay
