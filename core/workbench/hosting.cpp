// Which machine each pane is on.

#include "core/client/hosts.h"
#include "core/workbench/workbench.h"

namespace lineup {

QString Workbench::firstHost() const
{
    return m_client.hosts().inUse().first();
}

// A window without panes stays where it was.
void Workbench::noteHostsInUse()
{
    QStringList hosts;
    for (const Pane *pane : std::as_const(m_panes))
        hosts << pane->host();
    if (!hosts.isEmpty())
        m_client.hosts().setInUse(hosts);
}

void Workbench::moveTo(const QString &host, const QList<Pane *> &panes)
{
    if (m_panes.isEmpty())
        m_client.hosts().setInUse({host});
    for (Pane *pane : panes) {
        if (pane->host() != host)
            attach(pane, host);
    }
    announcePanes();
    for (const Pane *pane : panes) {
        if (m_started && pane->instance().state() != PaneInstance::State::Ready)
            pane->instance().start();
    }
    launchWaiting();
}

Pane *Workbench::copyTo(const QString &host, const Pane *source)
{
    Pane *pane = makeTwin(source);
    if (pane)
        moveTo(host, {pane});
    return pane;
}

void Workbench::disconnectFrom(const QString &host)
{
    QList<Pane *> there = m_panes;
    there.removeIf([&](const Pane *pane) { return pane->host() != host; });
    moveTo({}, there);
    m_client.hosts().hangUp(host);
}

} // namespace lineup
