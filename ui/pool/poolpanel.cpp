#include "ui/pool/poolpanel.h"

#include "core/base/wording.h"
#include "ui/theme/controls.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeWidget>

namespace lineup {
namespace {

using theme::Color;

enum Heading { SystemName, Dataset, User, State, Cpu, Memory, Disk, HeadingCount };

QString meaningOf(const QString &state)
{
    return state == u"paused"  ? tr("Idle, and using no CPU. It wakes for its next query.")
           : state == u"saved" ? tr("Moved to disk, with its changes. It comes back for its next query.")
                               : QString();
}

} // namespace

PoolPanel::PoolPanel(Workbench *workbench, QWidget *parent)
    : QWidget(parent), m_monitor(workbench), m_list(new QTreeWidget), m_log(new QPlainTextEdit),
      m_budget(new StatusLabel)
{
    m_list->setAccessibleName(tr("Instances"));
    m_list->setHeaderLabels(
        {tr("System"), tr("Dataset"), tr("Used by"), tr("State"), tr("CPU"), tr("Memory"), tr("Disk")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(SystemName, QHeaderView::ResizeToContents);
    for (const int column : {Cpu, Memory, Disk})
        m_list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    m_log->setAccessibleName(tr("The instance's log"));
    m_log->setFont(theme::codeFont());
    m_log->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_log->setTabChangesFocus(true);
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto *splitter = new QSplitter;
    setLook(splitter, "ruled");
    splitter->setHandleWidth(1);
    splitter->addWidget(m_list);
    splitter->addWidget(m_log);
    splitter->setSizes({6000, 4000});
    QVBoxLayout *column = columnIn(this);
    column->addSpacing(4);
    column->addWidget(splitter, 1);
    QHBoxLayout *footer = addBar(column, "footer");
    const auto add = [&](const QString &icon, const QString &text, void (PoolMonitor::*act)(const Target &)) {
        m_actions.append(m_list->addAction(theme::icon(icon, Color::Muted), text, this,
                                           [this, act] { (m_monitor.*act)(*m_selected); }));
        footer->addWidget(actionButton(m_actions.last()));
    };
    add(u"run"_s, tr("Start"), &PoolMonitor::start);
    add(u"stop"_s, tr("Stop"), &PoolMonitor::stop);
    add(u"reset"_s, tr("Reset"), &PoolMonitor::reset);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    footer->addStretch();
    footer->addWidget(m_budget);

    connect(&m_monitor, &PoolMonitor::changed, this, &PoolPanel::refresh);
    connect(&m_monitor, &PoolMonitor::logChanged, this, &PoolPanel::showLog);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PoolPanel::showSelection);
    showSelection();
}

void PoolPanel::refresh()
{
    const Result<PoolStatus> &status = m_monitor.status();
    if (status)
        m_budget->setStatus(tr("Memory: %1 of %2").arg(bytesText(status->memoryBytes), bytesText(status->budgetBytes)));
    else
        m_budget->setStatus(status.error().text().simplified(), Color::Bad, u"error"_s);

    m_instances = status ? status->instances : QList<InstanceInfo>();
    std::ranges::stable_partition(m_instances, &InstanceInfo::own);
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->topLevelItemCount() > m_instances.size())
            delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
        for (int row = 0; row < m_instances.size(); ++row) {
            const InstanceInfo &instance = m_instances.at(row);
            auto *item = row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
            const bool live = instance.memoryBytes > 0;
            const QStringList cells{m_monitor.systemName(instance),
                                    instance.target.dataset,
                                    m_monitor.user(instance),
                                    instance.state,
                                    live ? u"%1%"_s.arg(qRound(instance.cpuLoad * 100)) : u"–"_s,
                                    live ? bytesText(instance.memoryBytes) : u"–"_s,
                                    live ? bytesText(instance.diskBytes) : u"–"_s};
            for (int column = 0; column < HeadingCount; ++column) {
                item->setText(column, cells.at(column));
                item->setTextAlignment(column, Qt::AlignVCenter | (column >= Cpu ? Qt::AlignRight : Qt::AlignLeft));
            }
            item->setToolTip(State, meaningOf(instance.state));
        }
        // Rows shift as instances come and go, and the buttons must go on meaning the same one.
        const auto kept = std::ranges::find_if(m_instances, [this](const InstanceInfo &instance) {
            return instance.own && instance.target == m_selected;
        });
        if (m_selected)
            m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(kept - m_instances.begin())));
    }
    showSelection();
}

void PoolPanel::showSelection()
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    const bool own = row >= 0 && m_instances.at(row).own;
    m_selected = own ? std::optional(m_instances.at(row).target) : std::nullopt;
    m_monitor.follow(m_selected);
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(own);
    m_log->setPlaceholderText(own        ? tr("Its log is empty.")
                              : row >= 0 ? tr("Only its own client can read its log or act on it.")
                                         : tr("Select an instance to see its log."));
    m_log->viewport()->update(); // a new placeholder alone repaints nothing
}

void PoolPanel::showLog(const QString &text)
{
    const QString shown = QString(text).remove(u'\r');
    if (shown == m_log->toPlainText() || (m_log->textCursor().hasSelection() && !shown.isEmpty()))
        return;
    QScrollBar *bar = m_log->verticalScrollBar();
    const int kept = bar->value() == bar->maximum() ? INT_MAX : bar->value();
    m_log->setPlainText(shown);
    bar->setValue(kept);
}

} // namespace lineup
