#pragma once

#include <QList>

#include <optional>

// Times are skewed and have outliers, so all of this goes by rank and assumes no distribution.
namespace lineup::bench {

constexpr int fewestRunsForInterval = 6;

struct Interval {
    double low = 0;
    double high = 0;
};

struct Summary {
    double median = 0;
    Interval quartiles;
    Interval range;
    std::optional<Interval> confidence; // holds the true median in at least 95% of measurements
    double p95 = 0;
    double p99 = 0;
    int outliers = 0;
};

// Empty without runs, because zero would look like the best time.
std::optional<Summary> summarize(QList<double> runs);

struct Ratio {
    double value = 1;
    std::optional<Interval> confidence; // every ratio that the two medians' intervals allow

    [[nodiscard]] bool tooCloseToCall() const { return !confidence || (confidence->low <= 1 && confidence->high >= 1); }
};

Ratio ratioOf(const Summary &time, const Summary &reference);

// How many rounds bring each median within about 5%, as far as `budgetSeconds` for each system allows.
int roundsFor(const QList<QList<double>> &pilots, double budgetSeconds);

double geometricMean(const QList<double> &values);

} // namespace lineup::bench
