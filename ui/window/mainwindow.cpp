#include "ui/window/mainwindow.h"

#include "ui/diff/diffpanel.h"
#include "ui/editor/codeeditor.h"
#include "ui/pool/poolpanel.h"
#include "ui/timing/timingpanel.h"
#include "ui/timing/verdictbar.h"
#include "ui/window/datasetdialog.h"
#include "ui/window/panegrid.h"
#include "ui/window/schemapanel.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenu>
#include <QMetaEnum>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace lineup {
namespace {

using namespace std::chrono_literals;

QStringList droppedFiles(const QDropEvent *event)
{
    QStringList files;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Workbench *workbench, StateFile *state)
    : m_workbench(workbench), m_state(state), m_paneMenu(new QMenu(tr("&Pane"), this))
{
    const QJsonObject saved = state->saved()[u"window"].toObject();
    const auto bytes = [&](QStringView key) { return QByteArray::fromBase64(saved[key].toString().toLatin1()); };
    const int scheme = QMetaEnum::fromType<theme::Scheme>().keyToValue(qPrintable(saved[u"theme"].toString()));
    m_scheme = static_cast<theme::Scheme>(std::max(0, scheme));
    theme::apply(m_scheme);
    if (state->saved().isEmpty())
        workbench->openDefaultPanes();
    else
        workbench->restore(state->saved());

    setWindowTitle(u"Lineup"_s);
    setWindowIcon(theme::icon(u"lineup"_s));
    setAcceptDrops(true);
    if (!restoreGeometry(bytes(u"geometry")))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    addCentre();
    addDocks();
    addFileMenu();
    addEditMenu();
    addQueryMenu();
    addPaneMenu();
    addViewMenu();
    addTools();
    restoreState(bytes(u"docks"));
    m_grid->setZoom(saved[u"zoom"].toInt());

    // Not restarted by each key, so that steady typing is saved too.
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(400ms);
    connect(&m_saveSoon, &QTimer::timeout, this, &MainWindow::save);
    connect(workbench, &Workbench::modified, this, [this] {
        if (!m_saveSoon.isActive())
            m_saveSoon.start();
        refreshActions();
    });
    connect(workbench, &Workbench::hostChanged, this, &MainWindow::refreshActions);
    connect(&workbench->scoreboard(), &Scoreboard::changed, this, &MainWindow::refreshJudgement);
    connect(m_grid, &PaneGrid::currentChanged, this, &MainWindow::refreshActions);
    connect(m_grid, &PaneGrid::failed, this, &MainWindow::showProblem);
    connect(workbench, &Workbench::failed, this, &MainWindow::showProblem);
    connect(state, &StateFile::failed, this, &MainWindow::showProblem);
    for (const Error &problem : state->problems())
        showProblem(problem);
    refreshJudgement();
    refreshDockTitles();
    m_grid->activateNeighbour(0);
}

// The children's signals must not reach a window that is half destroyed.
MainWindow::~MainWindow()
{
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

void MainWindow::addCentre()
{
    auto *centre = new QWidget;
    QVBoxLayout *column = columnIn(centre);
    column->setSpacing(6);
    setCentralWidget(centre);
    setContentsMargins(6, 0, 6, 0);

    m_problem = plainLabel();
    m_problem->setObjectName(u"problem"_s);
    m_problem->setWordWrap(true);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton *dismiss = iconButton(u"close"_s, tr("Dismiss"));
    QHBoxLayout *problem = addBar(column, "note");
    problem->addWidget(m_problem, 1);
    problem->addWidget(dismiss);
    m_problem->parentWidget()->hide();
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_problem->clear();
        m_problem->parentWidget()->hide();
    });

    m_grid = new PaneGrid(m_workbench, m_paneMenu);
    column->addWidget(m_grid, 1);
    auto *verdict = new VerdictBar(&m_workbench->scoreboard());
    column->addWidget(verdict);
    connect(verdict, &VerdictBar::detailsRequested, this, [this] { showDock(m_diffDock); });

    m_host = new StatusLabel;
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_host, 1);
}

void MainWindow::addDocks()
{
    Scoreboard *scoreboard = &m_workbench->scoreboard();
    setDockOptions(AllowNestedDocks | AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    auto *timing = new TimingPanel(scoreboard);
    QDockWidget *timingDock = addDock(u"timing"_s, tr("Timing"), timing, Qt::BottomDockWidgetArea);
    connect(timing, &TimingPanel::paneActivated, m_grid, &PaneGrid::activate);

    m_diff = new DiffPanel;
    m_diffDock = addDock(u"differences"_s, tr("Differences"), m_diff, Qt::BottomDockWidgetArea);
    connect(m_diff, &DiffPanel::settleRequested, scoreboard, &Scoreboard::settle);
    connect(m_diff, &DiffPanel::baselineRequested, scoreboard, &Scoreboard::setBaseline);

    auto *pool = new PoolPanel(m_workbench);
    QDockWidget *poolDock = addDock(u"pool"_s, tr("Pool"), pool, Qt::BottomDockWidgetArea);
    connect(poolDock, &QDockWidget::visibilityChanged, pool, &PoolPanel::setWatching);

    tabifyDockWidget(timingDock, m_diffDock);
    tabifyDockWidget(m_diffDock, poolDock);
    timingDock->raise();
    resizeDocks({timingDock}, {timing->sizeHint().height() + 30}, Qt::Vertical);

    auto *schema = new SchemaPanel;
    addDock(u"schema"_s, tr("Schema"), schema, Qt::LeftDockWidgetArea)->hide();
    const auto follow = [this, schema] { schema->setPane(m_grid->current() ? m_grid->current()->pane() : nullptr); };
    follow();
    connect(m_grid, &PaneGrid::currentChanged, this, follow);
    connect(schema, &SchemaPanel::nameActivated, this, [this](const QString &name) {
        m_grid->current()->editor()->replaceSelectedText(name);
        m_grid->current()->editor()->setFocus();
    });
}

QDockWidget *MainWindow::addDock(const QString &name, const QString &title, QWidget *panel, Qt::DockWidgetArea area)
{
    auto *card = new QFrame;
    setLook(card, "card");
    columnIn(card)->addWidget(panel);
    panel->setMinimumSize(160, 90);
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(card);
    addDockWidget(area, dock);
    m_docks.append(dock);
    // Queued, because a dock is moved in several steps.
    connect(dock, &QDockWidget::visibilityChanged, this, &MainWindow::refreshDockTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &MainWindow::refreshDockTitles, Qt::QueuedConnection);
    return dock;
}

void MainWindow::showDock(QDockWidget *dock)
{
    dock->show();
    dock->raise();
    if (const int roomy = height() * 2 / 5; dock == m_diffDock && dock->height() < roomy)
        resizeDocks({dock}, {roomy}, Qt::Vertical);
    for (QWidget *next = dock->widget(); (next = next->nextInFocusChain()) != dock->widget();) {
        if (dock->widget()->isAncestorOf(next) && next->focusPolicy() & Qt::TabFocus && next->isVisible() &&
            next->isEnabled()) {
            next->setFocus();
            break;
        }
    }
}

// A dock that has a tab needs no title bar: the tab names it, and drags it.
void MainWindow::refreshDockTitles()
{
    for (QDockWidget *dock : std::as_const(m_docks)) {
        const bool tabbed =
            !dock->isFloating() && std::ranges::any_of(tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        if (QWidget *blank = dock->titleBarWidget(); tabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(tabbed ? new QWidget(dock) : nullptr);
            delete blank;
        }
    }
}

void MainWindow::refreshJudgement()
{
    const Scoreboard &scoreboard = m_workbench->scoreboard();
    if (std::exchange(m_shownJudgement, scoreboard.judgement()) != scoreboard.judgement())
        m_diff->setJudgement(m_shownJudgement);
    m_diff->setBusy(scoreboard.activity());
    refreshActions();
}

void MainWindow::showProblem(const Error &error)
{
    const QString line = error.cause + u' ' + error.remedy;
    if (!m_problem->text().contains(line))
        m_problem->setText((m_problem->text() + u'\n' + line).trimmed());
    m_problem->parentWidget()->show();
}

void MainWindow::addFiles(const QStringList &files)
{
    (new DatasetDialog(m_workbench, files, this))->open();
}

void MainWindow::save()
{
    QJsonObject state = m_workbench->save();
    const char *scheme = QMetaEnum::fromType<theme::Scheme>().valueToKey(std::to_underlying(m_scheme));
    state[u"window"] = QJsonObject{{u"geometry"_s, QString::fromLatin1(saveGeometry().toBase64())},
                                   {u"docks"_s, QString::fromLatin1(saveState().toBase64())},
                                   {u"theme"_s, QString::fromLatin1(scheme)},
                                   {u"zoom"_s, m_grid->zoom()}};
    m_state->write(state);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    save();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedFiles(event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    addFiles(droppedFiles(event));
}

} // namespace lineup
