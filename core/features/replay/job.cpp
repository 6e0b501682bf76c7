#include "core/features/replay/job.h"

#include "core/features/replay/replay.h"

#include <QPointer>

namespace lineup::replay {

Job::~Job()
{
    stop();
}

void Job::start(const Invocation &invocation, const QString &dataset)
{
    if (m_running)
        return;
    m_running = true;
    m_failure.reset();
    m_stop = {};
    show(Report());
    const Result<Scenario> scenario = invocation.scenario();
    if (!scenario) {
        end(std::unexpected(scenario.error()));
        return;
    }
    // The replay outlives the job for as long as it cleans up.
    const QPointer self(this);
    const auto tell = [self](const QString &activity) {
        if (!self)
            return;
        self->m_activity = activity;
        Q_EMIT self->changed();
    };
    const auto onProgress = [tell](const Progress &progress) {
        tell(tr("Starting PostgreSQL (%1)").arg(stepName(progress.step)));
    };
    const auto onSchedule = [self](const Report &report) {
        if (self)
            self->show(report);
    };
    const ReplayOptions options{.venue = {invocation.server, m_client, dataset},
                                .arguments = invocation.arguments(),
                                .request = {onProgress, m_stop.get_token()},
                                .onActivity = tell,
                                .onSchedule = onSchedule};
    QCoro::connect(run(*scenario, options), this, [this](Result<Report> outcome) { end(outcome); });
}

void Job::show(const Report &report)
{
    m_report = report;
    Q_EMIT reportChanged();
}

void Job::end(const Result<Report> &outcome)
{
    m_running = false;
    if (outcome)
        show(*outcome);
    else
        m_failure = outcome.error();
    Q_EMIT changed();
}

} // namespace lineup::replay
