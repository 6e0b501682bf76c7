#include "core/workbench/hostlinks.h"

#include "core/client/hosts.h"
#include "core/client/ssh/route.h"

namespace lineup {
namespace {

using Phase = HostState::Phase;

bool holdsSession(Phase phase)
{
    return phase == Phase::Connected || phase == Phase::Lost;
}

} // namespace

HostLinks::HostLinks(Workbench *workbench, ssh::Prompter prompter, QObject *parent)
    : QObject(parent), m_workbench(workbench)
{
    Hosts &hosts = workbench->client().hosts();
    hosts.options().prompter = std::move(prompter);
    hosts.options().patience = 1h;
    connect(&hosts, &Hosts::stateChanged, this, &HostLinks::follow);
    connect(&hosts, &Hosts::inUseChanged, this, &HostLinks::changed);
}

void HostLinks::follow(const QString &host)
{
    Client &client = m_workbench->client();
    const HostState state = client.hosts().state(host);
    const Phase before = std::exchange(m_phases[host], state.phase);
    if (state.phase == Phase::Connected && before != Phase::Lost) {
        QCoro::connect(client.host(host), this, [this, host](const Result<HostInfo> &info) {
            if (info)
                m_infos[host] = *info;
            Q_EMIT changed();
        });
    }
    // The next query would otherwise find the user's changes gone without a word.
    if (holdsSession(before) && !holdsSession(state.phase) && client.hosts().inUse().contains(host)) {
        Q_EMIT m_workbench->failed(
            {tr("The session on %1 has ended, and the changes to its panes' data are gone.").arg(host),
             tr("The next run connects again, and starts from the snapshots.")});
    }
    Q_EMIT changed();
}

HostLinks::Entry HostLinks::entryFor(const QString &host) const
{
    const HostState state = m_workbench->client().hosts().state(host);
    const HostInfo info = m_infos.value(host);
    const QString connected = !m_infos.contains(host) ? tr("connected")
                              : info.emulated         ? tr("connected, times are emulated")
                                                      : tr("connected, under KVM");
    const QMap<Phase, QString> words{{Phase::Unconnected, tr("not connected")},
                                     {Phase::Connecting, tr("connecting…")},
                                     {Phase::Installing, tr("installing Lineup, %1…").arg(state.detail)},
                                     {Phase::Connected, connected},
                                     {Phase::Lost, tr("link lost, reconnecting…")},
                                     {Phase::Failed, tr("cannot connect")}};
    return {host, state.phase, u"%1: %2"_s.arg(host, words[state.phase]),
            state.phase == Phase::Connected ? info.whyEmulated : state.detail};
}

QList<HostLinks::Entry> HostLinks::entries() const
{
    QStringList hosts = m_workbench->client().hosts().inUse();
    for (const auto &[host, phase] : m_phases.asKeyValueRange()) {
        if (holdsSession(phase) && !hosts.contains(host))
            hosts << host;
    }
    hosts.removeAll(QString());
    QList<Entry> entries;
    for (const QString &host : std::as_const(hosts))
        entries << entryFor(host);
    return entries;
}

QStringList HostLinks::suggestions() const
{
    Hosts &hosts = m_workbench->client().hosts();
    QStringList names = hosts.inUse() + m_infos.keys() + ssh::aliases(hosts.options().configFile);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Result<QString> HostLinks::nameIn(const QString &text)
{
    return ssh::Address::parse(text).transform([&](const ssh::Address &) { return text.trimmed(); });
}

} // namespace lineup
