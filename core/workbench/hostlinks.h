#pragma once

#include "core/client/hoststate.h"
#include "core/workbench/workbench.h"

namespace lineup {

// The workbench's links to other machines: those that have a pane, and those that are still open.
class HostLinks : public QObject
{
    Q_OBJECT
public:
    struct Entry {
        QString host;
        HostState::Phase phase;
        QString text;   // "box: connected, under KVM"
        QString detail; // why it is so
    };

    HostLinks(Workbench *workbench, ssh::Prompter prompter, QObject *parent);

    [[nodiscard]] QList<Entry> entries() const;
    // For a user to choose from: those of this sitting, then the ssh configuration's aliases.
    [[nodiscard]] QStringList suggestions() const;
    // The name as panes take it, if `text` is one.
    [[nodiscard]] static Result<QString> nameIn(const QString &text);

Q_SIGNALS:
    void changed();

private:
    void follow(const QString &host);
    [[nodiscard]] Entry entryFor(const QString &host) const;

    Workbench *m_workbench;
    QMap<QString, HostState::Phase> m_phases;
    QMap<QString, HostInfo> m_infos;
};

} // namespace lineup
