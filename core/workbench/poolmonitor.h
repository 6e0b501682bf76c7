#pragma once

#include "core/protocol/instances.h"
#include "core/workbench/workbench.h"

#include <QTimer>

namespace lineup {

// Watches the service's instances, those of other clients too, and acts on the workbench's own.
class PoolMonitor : public QObject
{
    Q_OBJECT
public:
    explicit PoolMonitor(Workbench *workbench);

    // It asks the service only while it is watching.
    void setWatching(bool watching);
    [[nodiscard]] const Result<PoolStatus> &status() const { return m_status; }
    [[nodiscard]] QString systemName(const InstanceInfo &instance) const;
    // Who uses it: "Pane 2".
    [[nodiscard]] QString user(const InstanceInfo &instance) const;

    // The instance whose log is fetched with each status.
    void follow(const std::optional<Target> &target);

    void start(const Target &target);
    void stop(const Target &target);
    void reset(const Target &target);

Q_SIGNALS:
    void changed();
    void logChanged(const QString &text);

private:
    [[nodiscard]] Pane *paneOf(const Target &target) const;
    void poll();
    void fetchLog();
    void act(QCoro::Task<Result<>> action);

    Workbench *m_workbench;
    Result<PoolStatus> m_status;
    std::optional<Target> m_followed;
    QTimer m_timer;
    bool m_polling = false;
};

} // namespace lineup
