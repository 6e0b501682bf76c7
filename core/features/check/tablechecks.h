#pragma once

#include "core/features/check/check.h"
#include "core/run/tablesamples.h"

namespace lineup {

// Whether a system holds a user's own dataset, and answers the samples that any table can be asked.
class TableChecks : public CheckSuite
{
public:
    TableChecks(Client &client, QString dataset, Policy policy);

    QCoro::Task<Result<>> learnFrom(System baseline, Request request) override;
    QCoro::Task<Result<QList<Check>>> run(System system, Request request, CheckSink onCheck) override;

private:
    struct Lesson {
        TableSample sample;
        TablePtr answer;
    };

    [[nodiscard]] Target targetOf(const System &system) const { return {system.id, m_dataset}; }
    QCoro::Task<Result<QList<TableSchema>>> load(System system, Request request);
    QCoro::Task<Result<Answer>> ask(System system, Result<QString> text, Request request);

    Client &m_client;
    QString m_dataset;
    Policy m_policy;
    QList<Lesson> m_lessons;
};

} // namespace lineup
