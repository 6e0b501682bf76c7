#pragma once

#include "core/features/check/check.h"

namespace lineup {

// What every system must pass, on the built-in dataset.
class Conformance : public CheckSuite
{
public:
    Conformance(Client &client, const Catalog &catalog, QString dataset, Policy policy);

    QCoro::Task<Result<>> learnFrom(System baseline, Request request) override;
    QCoro::Task<Result<QList<Check>>> run(System system, Request request, CheckSink onCheck) override;

private:
    [[nodiscard]] Target targetOf(const System &system) const { return {system.id, m_dataset}; }
    QCoro::Task<Result<Answer>> ask(System system, QString sampleId, Request request);
    [[nodiscard]] Check judge(const System &system, const Sample &sample, const Result<Answer> &answer) const;
    [[nodiscard]] Check judgeDeviation(const System &system, const Sample &sample, const Result<Answer> &answer) const;
    QCoro::Task<Result<Answer>> askForType(System system, QString type, Request request);
    // Whether the instance answers as a pristine one does.
    QCoro::Task<Result<Answer>> probe(System system, Request request);

    // A sample as a user's script.
    [[nodiscard]] Question scriptOf(const System &system, const QString &sampleId) const;

    QCoro::Task<Result<>> survivesError(System system, Run faulty, Request request);
    QCoro::Task<Check> writesAlike(System system, Request request);
    QCoro::Task<Result<bool>> survivesCancel(System system, Request request);
    QCoro::Task<Result<>> restores(System system, Request request);

    Client &m_client;
    const Catalog &m_catalog;
    QString m_dataset;
    Policy m_policy;
    QHash<QString, TablePtr> m_expected; // by sample id
    QHash<QString, TablePtr> m_expectedTypes;
    System m_baseline;
};

} // namespace lineup
