#include "ui/window/schemapanel.h"

#include "core/run/names.h"
#include "ui/theme/controls.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace lineup {

SchemaPanel::SchemaPanel(QWidget *parent) : QWidget(parent), m_tree(new QTreeWidget), m_status(new StatusLabel)
{
    m_tree->setAccessibleName(tr("Tables and columns"));
    m_tree->setHeaderLabels({tr("Name"), tr("Type")});
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setMinimumSectionSize(40);
    m_tree->setColumnWidth(0, 25 * fontMetrics().horizontalAdvance(u'x'));
    m_tree->setColumnWidth(1, 40);
    QVBoxLayout *column = columnIn(this);
    column->addSpacing(4);
    column->addWidget(m_tree, 1);
    addBar(column, "footer")->addWidget(m_status);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        Q_EMIT nameActivated(spelledName(m_pane->system(), item->text(0)));
    });
}

void SchemaPanel::setPane(Pane *pane)
{
    if (m_pane)
        m_pane->disconnect(this);
    m_pane = pane;
    if (pane)
        connect(pane, &Pane::schemaChanged, this, &SchemaPanel::refresh);
    refresh();
}

QSize SchemaPanel::sizeHint() const
{
    return {38 * fontMetrics().horizontalAdvance(u'x'), 300};
}

void SchemaPanel::refresh()
{
    constexpr int maxExpandedTables = 5;
    m_tree->clear();
    const QList<TableSchema> tables = m_pane ? m_pane->instance().schema() : QList<TableSchema>();
    for (const TableSchema &table : tables) {
        auto *item = new QTreeWidgetItem(m_tree, {table.name});
        item->setIcon(0, theme::icon(u"table"_s, theme::Color::Accent));
        for (const auto &[name, type] : table.columnTypes) {
            auto *column = new QTreeWidgetItem(item, {name, type});
            column->setToolTip(0, plainToolTip(name));
            column->setToolTip(1, plainToolTip(type));
        }
        item->setExpanded(tables.size() <= maxExpandedTables);
    }
    m_status->setStatus(!m_pane            ? tr("Add a system to see its tables.")
                        : tables.isEmpty() ? tr("%1 shows no tables yet.").arg(m_pane->label())
                                           : tr("%1 · Enter inserts a name").arg(m_pane->label()));
}

} // namespace lineup
