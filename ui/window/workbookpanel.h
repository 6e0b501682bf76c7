#pragma once

#include "core/workbench/openworkbook.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;

namespace lineup {

class StatusLabel;

// The steps of the open workbook, and all that is done to a workbook.
class WorkbookPanel : public QWidget
{
    Q_OBJECT
public:
    // It adds its actions to `menu`.
    WorkbookPanel(OpenWorkbook *workbook, QMenu *menu, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void chooseFile(bool saving);
    void askForCaption();
    void refresh();

    OpenWorkbook *m_workbook;
    QListWidget *m_steps;
    QLabel *m_advice;
    StatusLabel *m_status;
    QList<QAction *> m_needWorkbook;
    QList<QAction *> m_needStep;
};

} // namespace lineup
