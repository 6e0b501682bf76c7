#pragma once

#include "core/documents/records/history.h"
#include "core/workbench/workbench.h"

#include <QFuture>
#include <QThreadPool>

namespace lineup {

// Puts each run of a workbench into the history, and reads that. The file is used on another thread, in order.
class Recorder : public QObject
{
    Q_OBJECT
public:
    Recorder(Workbench *workbench, const QString &path, QObject *parent = nullptr);
    ~Recorder() override;

    void add(const Record &record);
    void remove(qint64 id);
    QFuture<Result<QList<HistoryEntry>>> search(const QString &words);
    QFuture<Result<Record>> load(qint64 id);

Q_SIGNALS:
    void changed();
    void failed(const lineup::Error &error);

private:
    void watch();
    void flush();
    void write(const std::function<Result<>()> &change);

    Workbench *m_workbench;
    History m_history;
    QList<std::shared_ptr<const Run>> m_seen;     // the runs that the panes show
    QList<std::shared_ptr<const Run>> m_unstored; // those of them that wait for their verdict
    Record m_pending;
    QString m_lastFailure;
    QThreadPool m_worker;
};

} // namespace lineup
