#pragma once

#include "core/workbench/poolmonitor.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace lineup {

class StatusLabel;

// Each instance's state, CPU, memory, disk and log, with start, stop and reset.
class PoolPanel : public QWidget
{
    Q_OBJECT
public:
    explicit PoolPanel(Workbench *workbench, QWidget *parent = nullptr);

    // A dock behind another's tab is not hidden, so the window says when the panel can be seen.
    void setWatching(bool watching) { m_monitor.setWatching(watching); }

private:
    void refresh();
    void showSelection();
    void showLog(const QString &text);

    PoolMonitor m_monitor;
    QList<InstanceInfo> m_instances; // one for each row
    std::optional<Target> m_selected;
    QTreeWidget *m_list;
    QPlainTextEdit *m_log;
    StatusLabel *m_budget;
    QList<QAction *> m_actions;
};

} // namespace lineup
