#include "core/workbench/recorder.h"

#include <QtConcurrentRun>

namespace lineup {

Recorder::Recorder(Workbench *workbench, const QString &path, QObject *parent)
    : QObject(parent), m_workbench(workbench), m_history{path}
{
    m_worker.setMaxThreadCount(1);
    connect(&workbench->scoreboard(), &Scoreboard::changed, this, &Recorder::watch);
}

Recorder::~Recorder()
{
    flush();
    m_worker.waitForDone();
}

// A run waits for its verdict, unless it leaves its pane first.
void Recorder::watch()
{
    QList<std::shared_ptr<const Run>> shown;
    for (const Pane *pane : m_workbench->panes()) {
        if (pane->instance().lastRun() && !pane->instance().recordedAt())
            shown.append(pane->instance().lastRun());
    }
    if (!std::ranges::all_of(m_unstored, [&](const auto &run) { return shown.contains(run); }))
        flush();
    for (const auto &run : std::as_const(shown)) {
        if (!m_seen.contains(run))
            m_unstored.append(run);
    }
    m_seen = shown;
    if (m_unstored.isEmpty())
        return;
    m_pending = m_workbench->record(Workbench::Texts::AsRun);
    if (m_workbench->scoreboard().activity().isEmpty())
        flush();
}

void Recorder::flush()
{
    if (!std::exchange(m_unstored, {}).isEmpty())
        add(std::exchange(m_pending, {}));
}

void Recorder::add(const Record &record)
{
    write([history = m_history, record] { return history.add(record).transform([](qint64) {}); });
}

void Recorder::remove(qint64 id)
{
    write([history = m_history, id] { return history.remove(id); });
}

void Recorder::write(const std::function<Result<>()> &change)
{
    QtConcurrent::run(&m_worker, change).then(this, [this](const Result<> &done) {
        const Error error = done.error_or(Error());
        if (std::exchange(m_lastFailure, error.cause) != error.cause && !done)
            Q_EMIT failed({tr("Runs are not going into the history. %1").arg(error.cause), error.remedy});
        Q_EMIT changed();
    });
}

QFuture<Result<QList<HistoryEntry>>> Recorder::search(const QString &words)
{
    return QtConcurrent::run(&m_worker, [history = m_history, words] { return history.search(words); });
}

QFuture<Result<Record>> Recorder::load(qint64 id)
{
    return QtConcurrent::run(&m_worker, [history = m_history, id] { return history.load(id); });
}

} // namespace lineup
