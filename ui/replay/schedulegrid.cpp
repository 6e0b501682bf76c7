#include "ui/replay/schedulegrid.h"

#include "ui/theme/controls.h"

#include <QHeaderView>

namespace lineup {

using theme::Color;

class ScheduleGrid::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const replay::Report &report() const { return m_report; }

    void setReport(const replay::Report &report)
    {
        beginResetModel();
        m_report = report;
        m_found.clear();
        for (const replay::Finding &finding : m_report.findings)
            m_found[{finding.turn.call + 1, finding.play}] << aspectName(finding.aspect);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || m_report.plays.isEmpty() ? 0 : int(m_report.calls.size()) + 1;
    }

    [[nodiscard]] int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_report.plays.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Standing standing = standingAt(index);
        QColor tint = theme::color(standing.color);
        tint.setAlpha(38);
        switch (role) {
        case Qt::DisplayRole:
            return standing.version;
        case Qt::DecorationRole:
            return standing.icon.isEmpty() ? QVariant() : theme::icon(standing.icon, standing.color);
        case Qt::BackgroundRole:
            return standing.color == Color::Bad ? tint : QVariant();
        case Qt::ForegroundRole:
            return theme::color(standing.version == u"v1" ? Color::Muted : Color::Text);
        case Qt::ToolTipRole:
        case Qt::AccessibleDescriptionRole:
            return standing.meaning;
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || section >= (orientation == Qt::Horizontal ? columnCount({}) : rowCount({})))
            return {};
        if (orientation == Qt::Horizontal)
            return m_report.plays[section].trace.schedule.name;
        if (section == 0)
            return tr("Migration and start");
        return u"%1  %2"_s.arg(QString::number(section), m_report.calls[section - 1].title().left(48));
    }

private:
    struct Standing {
        QString version;
        QString meaning;
        QString icon;
        Color color = Color::Muted;
    };

    [[nodiscard]] Standing standingAt(const QModelIndex &index) const
    {
        const replay::Play play = m_report.plays.value(index.column());
        const replay::Outcome outcome = play.outcomes.value(index.row(), {.unsent = true});
        if (outcome.unsent)
            return {u"–"_s, tr("Not sent, because of an earlier finding")};
        const bool both = index.row() == 0 && play.trace.schedule.uses(0) && play.trace.schedule.uses(1);
        const QString version = both ? tr("both") : u"v%1"_s.arg(outcome.turn.version + 1);
        if (const QStringList found = m_found.value({index.row(), index.column()}); !found.isEmpty())
            return {version, tr("Differs from v1 alone: %1").arg(found.join(u", "_s)), u"differ"_s, Color::Bad};
        if (m_report.unsteady.contains({outcome.turn.call, replay::Aspect::State}) ||
            m_report.unsteady.contains({outcome.turn.call, replay::Aspect::Response}))
            return {version, tr("v1 does not agree with itself"), u"unsure"_s, Color::Warning};
        return {version, tr("Agrees with v1 alone"), u"agree"_s, Color::Good};
    }

    replay::Report m_report;
    QHash<std::pair<int, int>, QStringList> m_found; // by row and column
};

ScheduleGrid::ScheduleGrid() : m_model(new Model(this))
{
    setAccessibleName(tr("Requests by schedules"));
    setModel(m_model);
    setSelectionMode(SingleSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({14, 14});
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(tr("both")) + 36);
    horizontalHeader()->setResizeContentsPrecision(1);
}

void ScheduleGrid::setReport(const replay::Report &report)
{
    QModelIndex cell = currentIndex();
    const bool chosen = cell != m_offered;
    m_model->setReport(report);
    resizeColumnsToContents();
    cell = m_model->index(cell.row(), cell.column());
    if (!chosen || !cell.isValid()) {
        const replay::Finding first = report.findings.value(0, {.play = int(report.plays.size()) - 1});
        cell = m_offered = m_model->index(first.turn.call + 1, first.play);
    }
    setCurrentIndex(cell);
}

void ScheduleGrid::nextFinding()
{
    const auto cellOf = [](const replay::Finding &finding) { return std::pair(finding.play, finding.turn.call + 1); };
    const QList<replay::Finding> &all = m_model->report().findings;
    if (all.isEmpty())
        return;
    const auto next =
        std::ranges::upper_bound(all, std::pair(currentIndex().column(), currentIndex().row()), {}, cellOf);
    const auto [column, row] = cellOf(next == all.end() ? all.first() : *next);
    setCurrentIndex(m_model->index(row, column));
}

void ScheduleGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid())
        Q_EMIT picked(current.column(), current.row());
}

} // namespace lineup
