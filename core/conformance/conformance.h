#pragma once

#include "core/catalog/catalog.h"
#include "core/client/client.h"
#include "core/compare/compare.h"

namespace lineup {

// One line of a conformance report.
struct Check {
    enum class Outcome {
        Passed,
        Expected, // it differs from the baseline, and the manifest or the tour says why
        Missing,  // the manifest says why the system lacks the sample
        Failed,
    };

    QString name; // load, oddities, error, cancel, restore, or a sample's id
    Outcome outcome = Outcome::Passed;
    QString detail;
    std::optional<Verdict> verdict;
    const Sample *sample = nullptr;

    [[nodiscard]] QString outcomeName() const;
    [[nodiscard]] QJsonObject toJson() const;
};

// What every system must pass, in a real guest. It must outlive its calls, and they must not overlap.
class Conformance
{
public:
    // Told of each check after the load, as it begins.
    using CheckSink = std::function<void(const QString &name, qsizetype number, qsizetype count)>;

    Conformance(Client &client, const Catalog &catalog, QString dataset, QueryOptions options);

    // Asks the system whose answers the others must give.
    QCoro::Task<Result<>> learnFrom(System baseline, Request request);
    // Fails only when it is stopped: a fault of the system is a failed check.
    QCoro::Task<Result<QList<Check>>> run(System system, Request request, CheckSink onCheck);

private:
    [[nodiscard]] Target targetOf(const System &system) const { return {system.id, m_dataset}; }
    QCoro::Task<Result<Answer>> ask(System system, QString sampleId, Request request);
    [[nodiscard]] Check judge(const System &system, const Sample &sample, const Result<Answer> &answer) const;
    // Whether the instance answers as a pristine one does.
    QCoro::Task<Result<Answer>> probe(System system, Request request);

    QCoro::Task<Result<>> survivesError(System system, Request request);
    QCoro::Task<Result<bool>> survivesCancel(System system, Request request);
    QCoro::Task<Result<>> restores(System system, Request request);

    Client &m_client;
    const Catalog &m_catalog;
    QString m_dataset;
    QueryOptions m_options;
    QHash<QString, TablePtr> m_expected; // by sample id
};

} // namespace lineup
