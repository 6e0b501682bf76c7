#pragma once

#include "core/workbench/recorder.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace lineup {

class StatusLabel;

// Searches past runs, and opens or compares them.
class HistoryPanel : public QWidget
{
    Q_OBJECT
public:
    HistoryPanel(Workbench *workbench, Recorder *recorder, QWidget *parent = nullptr);

    // It reads the history only while it is watching.
    void setWatching(bool watching);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void list(const Result<QList<HistoryEntry>> &entries);
    void refreshActions();
    [[nodiscard]] QList<qint64> selection() const; // oldest first
    void withRecord(qint64 id, const std::function<void(const Record &)> &use);
    void compare();

    Workbench *m_workbench;
    Recorder *m_recorder;
    QLineEdit *m_search;
    QTreeWidget *m_runs;
    StatusLabel *m_status;
    QAction *m_open;
    QAction *m_compare;
    QAction *m_remove;
    bool m_watching = false;
    int m_searches = 0;
};

} // namespace lineup
