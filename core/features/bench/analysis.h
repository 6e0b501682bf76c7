#pragma once

#include "core/features/bench/measurement.h"

// What measurements say. The results point into the list that they were made from.
namespace lineup::bench {

struct Standing {
    const Measurement *measurement = nullptr;
    std::optional<Summary> summary;
    std::optional<Ratio> ratio; // to the best; only a ranked one has it
    bool fastest = false;       // and clearly so
    bool tooClose = false;      // to the best, or as the best to another

    [[nodiscard]] QString remark() const; // "2.0× (1.8–2.2)"
};

// One query in one setting. The ranked come first, by their medians.
struct Race {
    Setting setting;
    QString query;
    QList<Standing> standings;

    [[nodiscard]] const Standing *of(const QString &label) const;
};

QList<Race> racesIn(const Measurements &measurements);
QList<Setting> settingsIn(const Measurements &measurements);
QStringList labelsIn(const Measurements &measurements);

struct Score {
    QString system;
    QString label;
    std::optional<double> ratio; // the geometric mean of its ratios to the best
    int ranked = 0;              // of `queries`, which are those that every system has
    int queries = 0;

    [[nodiscard]] QString remark() const;
};

// Best first. A system with a wrong or failed answer has no score: any stand-in could be better than its true time.
QList<Score> ranking(const QList<Race> &races, const Setting &setting);

struct Regression {
    const Measurement *measurement = nullptr;
    std::optional<Ratio> ratio; // empty if it no longer gives a right answer

    [[nodiscard]] QString text() const;
};

struct Drift {
    QList<Regression> regressions;
    QStringList notes;
};

constexpr double usualTolerance = 0.05;

// A regression's whole interval is above 1 + `tolerance`. It fails if the two have nothing in common.
Result<Drift> driftFrom(const Measurements &baseline, const Measurements &now, double tolerance = usualTolerance);

// What a reader of these times must know, each thing once.
QStringList caveats(const Measurements &measurements);

QString ratioText(double ratio); // "1.05×"

} // namespace lineup::bench
