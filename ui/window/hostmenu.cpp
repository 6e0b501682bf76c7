// The window's Host menu, and its links in the status bar.

#include "core/workbench/hostlinks.h"
#include "ui/theme/controls.h"
#include "ui/window/hostdialogs.h"
#include "ui/window/mainwindow.h"
#include "ui/window/panegrid.h"

#include <QMenuBar>
#include <QStatusBar>

namespace lineup {
namespace {

using Phase = HostState::Phase;
using theme::Color;

StatusLabel *labelFor(const HostLinks::Entry &link)
{
    const QMap<Phase, std::pair<Color, QString>> looks{
        {Phase::Unconnected, {Color::Muted, u"pool"_s}},   {Phase::Connecting, {Color::Accent, u"active"_s}},
        {Phase::Installing, {Color::Accent, u"active"_s}}, {Phase::Connected, {Color::Good, u"pool"_s}},
        {Phase::Lost, {Color::Warning, u"unsure"_s}},      {Phase::Failed, {Color::Bad, u"error"_s}}};
    auto *label = new StatusLabel;
    label->setObjectName(u"link"_s);
    label->setStatus(link.text, looks[link.phase].first, looks[link.phase].second);
    label->setToolTip(plainToolTip(link.detail));
    return label;
}

} // namespace

void MainWindow::addHostMenu()
{
    auto *links = new HostLinks(m_workbench, std::bind_front(askInDialog, QPointer<QWidget>(this)), this);
    QMenu *menu = menuBar()->addMenu(tr("&Host"));
    const auto current = [this] { return m_grid->current() ? m_grid->current()->pane() : nullptr; };
    menu->addAction(tr("&Connect…"), QKeySequence(u"Ctrl+Shift+C"_s), this,
                    [this, links, current] { askToConnect(this, m_workbench, links, current()); });
    QAction *home = menu->addAction(tr("Move This Pane to This &Machine"), this,
                                    [this, current] { m_workbench->moveTo({}, {current()}); });
    menu->addSeparator();
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(16);
    statusBar()->addPermanentWidget(bar);

    const auto showLinks = [this, links, menu, bar, lasting = menu->actions().size()] {
        qDeleteAll(bar->findChildren<StatusLabel *>());
        for (QAction *action : menu->actions().sliced(lasting)) {
            menu->removeAction(action);
            action->deleteLater(); // It may be the one that is running.
        }
        for (const HostLinks::Entry &link : links->entries()) {
            bar->layout()->addWidget(labelFor(link));
            menu->addAction(tr("Disconnect from %1").arg(plainCaption(link.host)), this,
                            [this, host = link.host] { m_workbench->disconnectFrom(host); });
        }
    };
    const auto showPanes = [this, home, current] {
        home->setEnabled(current() && !current()->host().isEmpty());
        const auto isHere = [](const Pane *pane) { return pane->host().isEmpty(); };
        m_host->setVisible(m_workbench->firstHost().isEmpty() || std::ranges::any_of(m_workbench->panes(), isHere));
    };
    connect(links, &HostLinks::changed, this, showLinks);
    connect(m_workbench, &Workbench::panesChanged, this, showPanes);
    connect(m_grid, &PaneGrid::currentChanged, this, showPanes);
    showLinks();
    showPanes();
}

} // namespace lineup
