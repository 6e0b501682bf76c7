#include "ui/window/panegrid.h"

#include "ui/editor/codeeditor.h"
#include "ui/results/resultgrid.h"
#include "ui/theme/controls.h"
#include "ui/window/outcomeview.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QSplitter>

namespace lineup {
namespace {

constexpr int spacing = 6;
constexpr int narrowestInCharacters = 46;
constexpr int lowestInLines = 21;

QSplitter *makeSplitter(Qt::Orientation orientation)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(spacing);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

void shareEvenly(QSplitter *splitter)
{
    splitter->setSizes(QList<int>(splitter->count(), 10'000));
}

} // namespace

PaneGrid::PaneGrid(Workbench *workbench, QMenu *paneMenu, QWidget *parent)
    : QScrollArea(parent), m_workbench(workbench), m_paneMenu(paneMenu),
      m_empty(plainLabel(tr("There are no panes. Press Ctrl+T to add a system."), "muted")),
      m_rows(makeSplitter(Qt::Vertical))
{
    setAccessibleName(tr("Panes"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    m_empty->setAlignment(Qt::AlignCenter);
    auto *content = new QWidget;
    QVBoxLayout *column = columnIn(content);
    column->addWidget(m_empty);
    column->addWidget(m_rows);
    setWidget(content);

    connect(workbench, &Workbench::panesChanged, this, &PaneGrid::synchronize);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        const auto holder = std::ranges::find_if(std::as_const(m_views),
                                                 [now](const PaneView *view) { return view->isAncestorOf(now); });
        if (holder != m_views.cend() && !m_arranging)
            setCurrent(*holder);
    });
    synchronize();
}

void PaneGrid::activate(const Pane *pane)
{
    const auto found = std::ranges::find(m_views, pane, &PaneView::pane);
    if (found == m_views.end())
        return;
    PaneView *view = *found;
    setCurrent(view);
    view->editor()->setFocus();
    // A new row has no place until the layout has run.
    QTimer::singleShot(0, view, [this, view] {
        const QPoint centre = view->mapTo(widget(), view->rect().center());
        ensureVisible(centre.x(), centre.y(), view->width() / 2, view->height() / 2);
    });
}

void PaneGrid::activateNeighbour(int places)
{
    if (m_current)
        activate(m_views.at((m_views.indexOf(m_current) + places + m_views.size()) % m_views.size())->pane());
}

void PaneGrid::setMaximized(bool maximized)
{
    m_maximized = maximized;
    arrange();
}

void PaneGrid::setZoom(int points)
{
    m_zoom = std::clamp(points, -4, 20);
    for (const PaneView *view : std::as_const(m_views))
        view->editor()->zoomTo(m_zoom);
}

void PaneGrid::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    if (fittingColumns() != m_columns)
        arrange();
}

void PaneGrid::synchronize()
{
    QList<PaneView *> views;
    for (Pane *pane : m_workbench->panes()) {
        const auto found = std::ranges::find(m_views, pane, &PaneView::pane);
        views.append(found == m_views.end() ? makeView(pane) : *found);
    }
    if (views == m_views && m_columns > 0)
        return;
    const QList<PaneView *> before = std::exchange(m_views, views);
    const bool lostCurrent = !views.contains(m_current);
    if (lostCurrent)
        setCurrent(views.value(std::clamp<qsizetype>(before.indexOf(m_current), 0, std::max(1LL, views.size()) - 1)));
    {
        const QScopedValueRollback arranging(m_arranging, true);
        for (PaneView *view : before) {
            if (!views.contains(view))
                delete view;
        }
    }
    arrange();
    if (lostCurrent && m_current)
        activate(m_current->pane());
}

PaneView *PaneGrid::makeView(Pane *pane)
{
    auto *view = new PaneView(m_workbench, pane, m_paneMenu);
    view->setMinimumHeight(lowestInLines * fontMetrics().height());
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    view->setMinimumWidth(narrowestInCharacters * fontMetrics().horizontalAdvance(u'x') * 2 / 3);
    view->setCurrent(false);
    view->editor()->zoomTo(m_zoom);
    // The results stay level with each other.
    if (!m_views.isEmpty() && isVisible())
        view->splitter()->restoreState(m_views.front()->splitter()->saveState());
    connect(view->splitter(), &QSplitter::splitterMoved, this, [this, view] {
        for (const PaneView *other : std::as_const(m_views))
            other->splitter()->setSizes(view->splitter()->sizes());
    });
    connect(view->outcome()->grid(), &ResultGrid::failed, this, &PaneGrid::failed);
    return view;
}

int PaneGrid::fittingColumns() const
{
    const int count = std::max(1, static_cast<int>(m_views.size()));
    const int fitting = std::max(1, width() / (narrowestInCharacters * fontMetrics().horizontalAdvance(u'x')));
    const int rows = (count + fitting - 1) / fitting;
    return (count + rows - 1) / rows;
}

void PaneGrid::arrange()
{
    const QScopedValueRollback arranging(m_arranging, true);
    QWidget *focused = QApplication::focusWidget();
    m_columns = fittingColumns();
    const int rows = (static_cast<int>(m_views.size()) + m_columns - 1) / m_columns;
    while (m_rows->count() < rows)
        m_rows->addWidget(makeSplitter(Qt::Horizontal));
    const auto rowAt = [this](int row) { return static_cast<QSplitter *>(m_rows->widget(row)); };
    for (int i = 0; i < m_views.size(); ++i) {
        rowAt(i / m_columns)->insertWidget(i % m_columns, m_views.at(i));
        m_views.at(i)->setVisible(!m_maximized || m_views.at(i) == m_current);
    }
    while (m_rows->count() > rows)
        delete rowAt(rows);
    for (int row = 0; row < rows; ++row) {
        rowAt(row)->setVisible(!m_maximized || rowAt(row)->isAncestorOf(m_current));
        shareEvenly(rowAt(row));
    }
    shareEvenly(m_rows);
    m_rows->setVisible(rows > 0);
    m_empty->setVisible(rows == 0);
    if (isAncestorOf(focused))
        focused->setFocus();
}

void PaneGrid::setCurrent(PaneView *view)
{
    if (view == m_current)
        return;
    if (m_current)
        m_current->setCurrent(false);
    m_current = view;
    if (view)
        view->setCurrent(true);
    if (m_maximized)
        arrange();
    Q_EMIT currentChanged();
}

} // namespace lineup
