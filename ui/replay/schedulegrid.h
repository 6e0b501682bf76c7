#pragma once

#include "core/features/replay/report.h"

#include <QTableView>

namespace lineup {

// A row for the start and for each request, and a column for each schedule. A cell names the version that served it.
class ScheduleGrid : public QTableView
{
    Q_OBJECT
public:
    ScheduleGrid();

    // It goes to the first finding, unless the user has picked a cell.
    void setReport(const replay::Report &report);
    void nextFinding();

Q_SIGNALS:
    void picked(int play, int exchange);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;

    Model *m_model;
    QModelIndex m_offered; // the cell that setReport() chose
};

} // namespace lineup
