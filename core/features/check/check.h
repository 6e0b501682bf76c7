#pragma once

#include "core/run/runner.h"

namespace lineup {

// One line of a conformance report.
struct Check {
    enum class Status {
        Passed,
        Expected, // it differs from the baseline, and the manifest or the tour says why
        Missing,  // the manifest says why the system lacks the sample
        Failed,
    };

    QString name; // load, oddities, error, cancel, restore, a sample's id, or a task and its table
    Status outcome = Status::Passed;
    QString detail;
    std::optional<Verdict> verdict;
    QString kind = u"behaviour"_s; // or sample, tour, type or table

    static Check of(const QString &name, const Result<> &result);
    // Passed if the answer agrees with the baseline's, and else failed.
    static Check of(const QString &name, const TablePtr &expected, const Result<Answer> &answer,
                    const CompareOptions &options);

    [[nodiscard]] QString outcomeName() const;
    [[nodiscard]] QJsonObject toJson() const;
};

// Runs the text as a sample, and does not read back what it writes.
QCoro::Task<Result<Answer>> answerTo(Client *client, System system, Target target, QString text, Policy policy,
                                     Request request);

// Checks of systems against a baseline, in real guests. It must outlive its calls, and they must not overlap.
class CheckSuite
{
public:
    // Told of each check after the load, as it begins.
    using CheckSink = std::function<void(const QString &name, qsizetype number, qsizetype count)>;

    virtual ~CheckSuite() = default;

    // Asks the system whose answers the others must give.
    virtual QCoro::Task<Result<>> learnFrom(System baseline, Request request) = 0;
    // Fails only when it is stopped: a fault of the system is a failed check.
    virtual QCoro::Task<Result<QList<Check>>> run(System system, Request request, CheckSink onCheck) = 0;
};

} // namespace lineup
