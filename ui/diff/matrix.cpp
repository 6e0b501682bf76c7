#include "ui/diff/matrix.h"

#include "ui/timing/verdictbar.h"

#include <QHeaderView>

namespace lineup {
namespace {

using theme::Color;

constexpr int verdictRole = Qt::UserRole;
constexpr int pickedRole = Qt::UserRole + 1;

QString signOf(Verdict verdict)
{
    constexpr std::array signs{u'=', u'≈', u'?', u'≠'};
    return QChar(signs.at(size_t(verdict)));
}

class Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QVariant verdict = index.data(verdictRole);
        const bool picked = index.data(pickedRole).toBool();
        QColor color = theme::color(verdict.isValid() ? verdictColor(Verdict(verdict.toInt())) : Color::Muted);
        QFont font = option.font;
        font.setBold(true);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        color.setAlpha(verdict.isValid() ? 40 : 0);
        painter->setBrush(color);
        const bool focused = option.state & QStyle::State_HasFocus;
        painter->setPen(picked || focused ? QPen(theme::color(Color::Accent), focused ? 2 : 1.5) : QPen(Qt::NoPen));
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 4, 4);
        painter->restore();
    }
};

} // namespace

AgreementMatrix::AgreementMatrix(QWidget *parent) : QTableWidget(parent)
{
    setAccessibleName(tr("Which systems agree"));
    setItemDelegate(new Delegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setStyleSheet(u"QHeaderView, QHeaderView::section, QTableCornerButton::section { background: transparent; "
                  "border: none; color: palette(text); } QHeaderView::section:horizontal { padding: 4px 0; }"_s);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionsClickable(false);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(0);
        header->setDefaultSectionSize(fontMetrics().height() + 11);
    }
    connect(this, &QTableWidget::currentCellChanged, this, [this](int row, int column) {
        if (row >= 0 && column >= 0 && item(row, column)->data(verdictRole).isValid())
            Q_EMIT pairPicked(m_runs[row], m_runs[column]);
    });
}

void AgreementMatrix::setJudgement(const Judgement &judgement)
{
    const QSignalBlocker blocker(this);
    m_runs.clear();
    for (const QList<int> &group : judgement.groups)
        std::ranges::copy_if(group, std::back_inserter(m_runs), [this](int run) { return !m_runs.contains(run); });
    clear();
    setRowCount(int(m_runs.size()));
    setColumnCount(int(m_runs.size()));
    for (int row = 0; row < m_runs.size(); ++row) {
        const QString &label = judgement.runs[m_runs[row]].question.label;
        auto *name = new QTableWidgetItem(
            u"%1  %2"_s.arg(QString::number(row + 1), fontMetrics().elidedText(label, Qt::ElideRight, 140)));
        if (judgement.baseline.contains(m_runs[row])) {
            QFont bold = font();
            bold.setBold(true);
            name->setFont(bold);
            name->setToolTip(tr("The baseline"));
        }
        setVerticalHeaderItem(row, name);
        for (int column = 0; column < m_runs.size(); ++column) {
            auto *cell = new QTableWidgetItem(u"·"_s);
            if (const Pairing *pairing = judgement.pairing(m_runs[row], m_runs[column])) {
                const Verdict verdict = pairing->comparison.verdict;
                const QString said =
                    tr("%1 and %2: %3").arg(label, judgement.runs[m_runs[column]].question.label, verdictName(verdict));
                cell->setText(signOf(verdict));
                cell->setData(verdictRole, int(verdict));
                cell->setData(Qt::AccessibleTextRole, said);
                cell->setToolTip(plainToolTip(said));
            }
            setItem(row, column, cell);
        }
    }
    updateGeometry();
}

void AgreementMatrix::setPair(int leftRun, int rightRun)
{
    for (int row = 0; row < m_runs.size(); ++row) {
        for (int column = 0; column < m_runs.size(); ++column)
            item(row, column)
                ->setData(pickedRole, std::minmax(m_runs[row], m_runs[column]) == std::minmax(leftRun, rightRun));
    }
}

QSize AgreementMatrix::sizeHint() const
{
    return {verticalHeader()->sizeHint().width() + horizontalHeader()->length() + 16,
            horizontalHeader()->sizeHint().height() + verticalHeader()->length()};
}

} // namespace lineup
