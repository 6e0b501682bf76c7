#pragma once

#include "core/workbench/pane.h"

#include <QPointer>
#include <QWidget>

class QTreeWidget;

namespace lineup {

class StatusLabel;

// The tables and columns of one pane's system, with the engine's own type names.
class SchemaPanel : public QWidget
{
    Q_OBJECT
public:
    explicit SchemaPanel(QWidget *parent = nullptr);

    void setPane(Pane *pane);
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void nameActivated(const QString &spelled);

private:
    void refresh();

    QPointer<Pane> m_pane;
    QTreeWidget *m_tree;
    StatusLabel *m_status;
};

} // namespace lineup
