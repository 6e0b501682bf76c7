#include "core/workbench/poolmonitor.h"

#include "core/base/wording.h"

namespace lineup {

PoolMonitor::PoolMonitor(Workbench *workbench) : m_workbench(workbench)
{
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &PoolMonitor::poll);
}

void PoolMonitor::setWatching(bool watching)
{
    if (!watching) {
        m_timer.stop();
        return;
    }
    m_timer.start();
    poll();
}

QString PoolMonitor::systemName(const InstanceInfo &instance) const
{
    if (const Pane *pane = paneOf(instance.target); pane && instance.own)
        return pane->label();
    const Result<System> system = m_workbench->catalog().system(instance.target.system);
    return onHost(system ? system->name : instance.target.system, instance.target.host);
}

QString PoolMonitor::user(const InstanceInfo &instance) const
{
    if (!instance.own)
        return instance.workspace.isEmpty() ? tr("Another client") : tr("Workspace %1").arg(instance.workspace);
    const qsizetype index = m_workbench->panes().indexOf(paneOf(instance.target));
    return index < 0 ? tr("A pane, earlier") : tr("Pane %1").arg(index + 1);
}

void PoolMonitor::follow(const std::optional<Target> &target)
{
    if (std::exchange(m_followed, target) == target)
        return;
    Q_EMIT logChanged({});
    fetchLog();
}

void PoolMonitor::start(const Target &target)
{
    if (const Pane *pane = paneOf(target))
        pane->instance().start();
    else
        act(m_workbench->client().start(target));
}

void PoolMonitor::stop(const Target &target)
{
    if (const Pane *pane = paneOf(target); pane && pane->instance().state() == PaneInstance::State::Starting)
        pane->instance().pause();
    else if (pane)
        pane->instance().stopQuery();
    act(m_workbench->client().stop(target));
}

void PoolMonitor::reset(const Target &target)
{
    if (const Pane *pane = paneOf(target))
        pane->instance().reset();
    else
        act(m_workbench->client().reset(target));
}

// The service names the default dataset, which a pane leaves empty.
Pane *PoolMonitor::paneOf(const Target &target) const
{
    for (Pane *pane : m_workbench->panes()) {
        Target shown = pane->instance().target();
        shown.dataset = m_workbench->datasetName();
        if (shown == target)
            return pane;
    }
    return nullptr;
}

void PoolMonitor::poll()
{
    if (!m_workbench->isStarted() || std::exchange(m_polling, true))
        return;
    QCoro::connect(m_workbench->client().status(), this, [this](Result<PoolStatus> status) {
        m_polling = false;
        m_status = std::move(status);
        Q_EMIT changed();
        fetchLog();
    });
}

void PoolMonitor::fetchLog()
{
    if (!m_followed)
        return;
    QCoro::connect(m_workbench->client().call(op::Log{*m_followed}), this,
                   [this, target = m_followed](Result<LogReply> log) {
                       if (target == m_followed)
                           Q_EMIT logChanged(log ? log->text : log.error().text());
                   });
}

void PoolMonitor::act(QCoro::Task<Result<>> action)
{
    QCoro::connect(std::move(action), this, [this](Result<> done) {
        if (!done)
            Q_EMIT m_workbench->failed(done.error());
        poll();
    });
}

} // namespace lineup
