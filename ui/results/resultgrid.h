#pragma once

#include "core/workbench/grid/celltext.h"
#include "ui/results/resultmodel.h"

#include <QTableView>

namespace lineup {

// Shows a result of any size. It sorts by a click on a column, copies the selection, and opens a cell whole.
class ResultGrid : public QTableView
{
    Q_OBJECT
public:
    explicit ResultGrid(QWidget *parent = nullptr);

    void setTable(TablePtr table);
    [[nodiscard]] const TablePtr &table() const { return m_model->table(); }
    void setFilter(const QString &text);
    // Ascending, then descending, then the engine's order again.
    void cycleSort(int column);
    void copy(CopyFormat format);

Q_SIGNALS:
    void failed(const lineup::Error &error);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addActions();
    void measureColumns();
    void fitColumns();
    void openCell(const QModelIndex &index);

    ResultModel *m_model;
    QList<int> m_naturalWidths; // empty once the user has resized a column
    bool m_fitting = false;
    int m_currentColumn = 0; // outlives a sort, which resets the model
};

} // namespace lineup
