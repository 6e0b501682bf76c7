#pragma once

#include "core/workbench/benchjobs.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace lineup {

class ChartView;
class StatusLabel;

// `lineup bench` in a window. Closing it only hides it, and a benchmark goes on.
class BenchDialog : public QDialog
{
    Q_OBJECT
public:
    BenchDialog(Workbench *workbench, QWidget *parent);

    [[nodiscard]] const bench::BenchJob &job() const { return m_job; }

private:
    QWidget *makeForm(const Workbench &workbench);
    QWidget *makeResults();
    [[nodiscard]] bench::Options options() const;
    void askToExport();
    void refreshStatus();
    void refreshResults();
    void refreshNotes();

    bench::BenchJob m_job;
    QWidget *m_form = nullptr;
    QListWidget *m_systems = nullptr;
    QLineEdit *m_suite = nullptr;
    QLineEdit *m_queries = nullptr;
    QLineEdit *m_datasets = nullptr;
    QLineEdit *m_guests = nullptr;
    QLineEdit *m_clients = nullptr;
    QCheckBox *m_cold = nullptr;
    QPushButton *m_start;
    QPushButton *m_export;
    QComboBox *m_run;
    QComboBox *m_baseline;
    ChartView *m_charts;
    QPlainTextEdit *m_notes;
    QProgressBar *m_progress;
    StatusLabel *m_status;
};

} // namespace lineup
