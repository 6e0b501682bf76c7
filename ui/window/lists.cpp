#include "ui/window/lists.h"

#include "ui/timing/verdictbar.h"

namespace lineup {

QTreeWidget *plainList(const QString &name)
{
    auto *list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QTreeWidgetItem *addLine(QTreeWidget *list, const QStringList &cells)
{
    constexpr int longest = 500;
    auto *item = new QTreeWidgetItem(list);
    for (int column = 0; column < cells.size(); ++column) {
        item->setText(column, cells[column].left(longest).simplified());
        item->setToolTip(column, plainToolTip(cells[column]));
    }
    return item;
}

void showVerdict(QTreeWidgetItem *item, int column, std::optional<Verdict> verdict, bool failed)
{
    if (failed && (!verdict || agrees(*verdict))) {
        const theme::Color color = verdict ? theme::Color::Warning : theme::Color::Bad;
        item->setText(column, verdict ? tr("Incomplete") : tr("Failed"));
        item->setIcon(column, theme::icon(u"error"_s, color));
    } else if (verdict) {
        const QString name = verdictName(*verdict);
        item->setText(column, name.first(1).toUpper() + name.sliced(1));
        item->setIcon(column, theme::icon(verdictIcon(*verdict), verdictColor(*verdict)));
    }
}

void fitColumns(QTreeWidget *list)
{
    constexpr int gap = 14;
    constexpr int widest = 300;
    for (int column = 0; column < list->columnCount() - 1; ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, std::min(widest, list->columnWidth(column) + gap));
    }
}

} // namespace lineup
