#pragma once

#include "ui/window/paneview.h"

#include <QScrollArea>

namespace lineup {

// The panes side by side. They wrap into rows when they would be too narrow, and the rows scroll.
class PaneGrid : public QScrollArea
{
    Q_OBJECT
public:
    PaneGrid(Workbench *workbench, QMenu *paneMenu, QWidget *parent = nullptr);

    [[nodiscard]] const QList<PaneView *> &views() const { return m_views; }
    // The pane that has, or last had, the keyboard. Null without panes.
    [[nodiscard]] PaneView *current() const { return m_current; }
    void activate(const Pane *pane);
    void activateNeighbour(int places);

    // Shows only the current pane.
    void setMaximized(bool maximized);
    [[nodiscard]] int zoom() const { return m_zoom; }
    void setZoom(int points);

Q_SIGNALS:
    void currentChanged();
    void failed(const lineup::Error &error);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void synchronize();
    PaneView *makeView(Pane *pane);
    void arrange();
    void setCurrent(PaneView *view);
    [[nodiscard]] int fittingColumns() const;

    Workbench *m_workbench;
    QMenu *m_paneMenu;
    QList<PaneView *> m_views;
    PaneView *m_current = nullptr;
    QLabel *m_empty;
    QSplitter *m_rows;
    int m_columns = 0;
    int m_zoom = 0;
    bool m_maximized = false;
    bool m_arranging = false;
};

} // namespace lineup
