#pragma once

#include "core/documents/records/workbook.h"
#include "core/workbench/workbench.h"

#include <QThreadPool>

namespace lineup {

// The workbook that a window has open. Each change is written at once, on another thread.
class OpenWorkbook : public QObject
{
    Q_OBJECT
public:
    explicit OpenWorkbook(Workbench *workbench, QObject *parent = nullptr);

    [[nodiscard]] const QString &path() const { return m_path; } // empty without one
    [[nodiscard]] const QList<Record> &steps() const { return m_steps; }
    // The step that was last shown or saved, or -1.
    [[nodiscard]] int current() const { return m_current; }
    [[nodiscard]] bool isSaved() const { return m_writes == 0 && !m_failed; }
    [[nodiscard]] bool hasFailed() const { return m_failed; }

    // It runs nothing. Without `show`, the panes stay as they are.
    void open(const QString &path, bool show = true);
    // The panes become the first step of a new workbook.
    void saveAs(const QString &path);
    void close();

    void showStep(int index);
    // These two take the panes as they are. A new step comes after the current one.
    void addStep();
    void saveStep();
    void setCaption(int index, const QString &caption);
    void moveStep(int index, int places);
    void removeStep(int index);

Q_SIGNALS:
    void changed();
    void opened();
    // It has been replaced or removed.
    void dropped(const lineup::Record &step);
    void failed(const lineup::Error &error);

private:
    std::optional<Record> stepFromPanes();
    void write();

    Workbench *m_workbench;
    QString m_path;
    QList<Record> m_steps;
    int m_current = -1;
    int m_writes = 0;
    bool m_failed = false;
    std::shared_ptr<Workbook> m_file; // the worker's alone
    QThreadPool m_worker;
};

} // namespace lineup
