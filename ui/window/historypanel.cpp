#include "ui/window/historypanel.h"

#include "core/base/wording.h"
#include "core/workbench/runreview.h"
#include "ui/theme/controls.h"
#include "ui/window/lists.h"
#include "ui/window/reviewdialog.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lineup {

HistoryPanel::HistoryPanel(Workbench *workbench, Recorder *recorder, QWidget *parent)
    : QWidget(parent), m_workbench(workbench), m_recorder(recorder), m_search(new QLineEdit),
      m_runs(plainList(tr("Past runs"))), m_status(new StatusLabel)
{
    m_search->setAccessibleName(tr("Search the history"));
    m_search->setPlaceholderText(tr("Search texts, errors, systems, datasets and verdicts"));
    m_runs->setHeaderLabels({tr("When"), tr("Verdict"), tr("Systems"), tr("Dataset"), tr("Query")});
    m_runs->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_runs->setUniformRowHeights(true);
    m_runs->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_status->setObjectName(u"historyStatus"_s);

    QVBoxLayout *column = columnIn(this);
    QHBoxLayout *bar = addBar(column, "header");
    bar->addWidget(m_search, 1);
    bar->addWidget(m_status, 1);
    column->addWidget(m_runs, 1);
    const auto add = [&](const QString &text, const QKeySequence &keys, const QString &meaning, auto handler) {
        QAction *action = m_runs->addAction(text, keys, this, handler);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(u"%1 (%2)"_s.arg(meaning, keys.toString(QKeySequence::NativeText)));
        bar->addWidget(actionButton(action, Qt::ToolButtonTextOnly));
        return action;
    };
    m_open = add(tr("Open"), Qt::Key_Return, tr("Show the run in the panes, without running it"), [this] {
        withRecord(selection().last(), [this](const Record &record) { m_workbench->show(record); });
    });
    m_compare =
        add(tr("Compare"), Qt::CTRL | Qt::Key_D, tr("Compare two runs, or one with the panes"), &HistoryPanel::compare);
    m_remove = add(tr("Delete"), Qt::SHIFT | Qt::Key_Delete, tr("Delete the runs for good"), [this] {
        for (const qint64 id : selection())
            m_recorder->remove(id);
    });
    setTabOrder(m_search, m_runs);

    connect(m_search, &QLineEdit::textChanged, this, &HistoryPanel::search);
    connect(recorder, &Recorder::changed, this, &HistoryPanel::search);
    connect(m_runs, &QTreeWidget::itemSelectionChanged, this, &HistoryPanel::refreshActions);
    connect(m_runs, &QTreeWidget::itemDoubleClicked, m_open, &QAction::trigger);
    refreshActions();
}

void HistoryPanel::setWatching(bool watching)
{
    m_watching = watching;
    search();
}

// These keys lead from the search field to what it found.
void HistoryPanel::keyPressEvent(QKeyEvent *event)
{
    if (m_search->hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return)) {
        m_runs->setCurrentItem(m_runs->topLevelItem(0));
        m_runs->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void HistoryPanel::search()
{
    if (!m_watching)
        return;
    m_recorder->search(m_search->text())
        .then(this, [this, number = ++m_searches](const Result<QList<HistoryEntry>> &entries) {
            if (number == m_searches)
                list(entries);
        });
}

void HistoryPanel::list(const Result<QList<HistoryEntry>> &entries)
{
    const QList<qint64> selected = selection();
    m_runs->clear();
    for (const HistoryEntry &entry : entries.value_or(QList<HistoryEntry>())) {
        QTreeWidgetItem *item =
            addLine(m_runs, {momentText(entry.time), {}, entry.systems, entry.dataset, entry.title});
        item->setData(0, Qt::UserRole, entry.id);
        showVerdict(item, 1, entry.verdict, entry.failed);
        if (selected.contains(entry.id))
            m_runs->setCurrentItem(item, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
    fitColumns(m_runs);
    if (!entries)
        m_status->setStatus(entries.error().cause + u' ' + entries.error().remedy, theme::Color::Bad, u"error"_s);
    else if (entries->isEmpty())
        m_status->setStatus(m_search->text().isEmpty() ? tr("Each run will be listed here.")
                                                       : tr("Nothing matches. Try fewer words."));
    else if (entries->size() == History::maxListed)
        m_status->setStatus(tr("The newest %1 runs. Search for older ones.").arg(History::maxListed));
    else
        m_status->setStatus(entries->size() == 1 ? tr("1 run")
                                                 : tr("%1 runs. Select two to compare them.").arg(entries->size()));
}

void HistoryPanel::refreshActions()
{
    const qsizetype count = m_runs->selectedItems().size();
    m_open->setEnabled(count == 1);
    m_compare->setEnabled(count == 1 || count == 2);
    m_remove->setEnabled(count > 0);
}

QList<qint64> HistoryPanel::selection() const
{
    QList<qint64> ids;
    for (const QTreeWidgetItem *item : m_runs->selectedItems())
        ids.append(item->data(0, Qt::UserRole).toLongLong());
    std::ranges::sort(ids);
    return ids;
}

void HistoryPanel::withRecord(qint64 id, const std::function<void(const Record &)> &use)
{
    m_recorder->load(id).then(this, [this, use](const Result<Record> &record) {
        if (record)
            use(*record);
        else
            Q_EMIT m_workbench->failed(record.error());
    });
}

void HistoryPanel::compare()
{
    const QList<qint64> ids = selection();
    withRecord(ids.first(), [this, ids](const Record &earlier) {
        const auto review = [this, earlier](const Record &later) {
            (new ReviewDialog(new RunReview(earlier, later), window()))->show();
        };
        if (ids.size() > 1)
            withRecord(ids.last(), review);
        else
            review(m_workbench->record(Workbench::Texts::AsRun));
    });
}

} // namespace lineup
