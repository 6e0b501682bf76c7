#pragma once

#include "core/features/replay/application.h"
#include "core/features/replay/branch.h"
#include "core/features/replay/requests.h"
#include "core/features/replay/trace.h"

namespace lineup::replay {

// What a schedule runs on.
enum class Ground {
    Branch,  // the scenario's kind of branch, after a reset
    NewCopy, // real tables, in a new copy of the base
};

// The scenario's databases, on which it runs the applications.
class Stage
{
public:
    Stage(Scenario scenario, Request request);

    // Loads the setup file. Call close() afterwards, even if it fails.
    QCoro::Task<Result<>> open(Venue venue);
    QCoro::Task<Result<>> migrate();
    QCoro::Task<Result<>> close();

    // At its base, and ready for an application.
    QCoro::Task<Result<Branch *>> branch(bool migrated, Ground ground);
    // The applications start anew, so that nothing in their memory is left from another schedule. One that fails is
    // part of the trace, not an error.
    QCoro::Task<Result<Trace>> play(QList<Call> calls, Schedule schedule, Ground ground);

    [[nodiscard]] const QStringList &notes() const { return m_notes; }

private:
    struct Performance;
    QCoro::Task<Result<>> startApplications(Performance *performance);
    QCoro::Task<Result<>> serve(Performance *performance, Call call, Turn turn);
    QCoro::Task<Result<>> takeChanges(Performance *performance, QList<Entry> *entries);
    void note(const QString &text);

    Scenario m_scenario;
    Request m_request;
    Server m_server;
    Address m_base;
    std::optional<Address> m_migrated;
    QList<Entry> m_migration;
    std::map<QString, Branch> m_branches;
    QStringList m_notes;
};

} // namespace lineup::replay
