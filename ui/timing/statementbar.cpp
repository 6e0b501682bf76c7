#include "ui/timing/statementbar.h"

#include "core/documents/reports/outcomes.h"
#include "core/run/script.h"
#include "ui/timing/verdictbar.h"

#include <QMouseEvent>

namespace lineup {

using theme::Color;

// Those that need a look are taller, and are painted last, so that one among thousands still shows.
class StatementMarks : public QWidget
{
public:
    explicit StatementMarks(Scoreboard *scoreboard) : m_scoreboard(scoreboard)
    {
        setObjectName(u"statementMarks"_s);
        setCursor(Qt::PointingHandCursor);
    }

    void refresh()
    {
        constexpr int widestMark = 14;
        constexpr int widest = 336;
        setFixedSize(int(std::min<qsizetype>(widest, widestMark * statements().size())) + 2 * margin, 24);
        setToolTip(verdictCounts(*m_scoreboard->judgement()));
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing, step() >= spacedStep);
        painter.setPen(Qt::NoPen);
        for (const bool inDoubt : {false, true}) {
            for (const auto [index, statement] : std::views::enumerate(statements())) {
                if (statement.isInDoubt() != inDoubt)
                    continue;
                painter.setBrush(theme::color(!statement.refused.isEmpty() ? Color::Bad
                                              : statement.verdict          ? verdictColor(*statement.verdict)
                                                                           : Color::Border));
                const double radius = step() >= spacedStep ? 2 : 0;
                painter.drawRoundedRect(markOf(int(index), inDoubt ? 16 : 8), radius, radius);
            }
        }
        if (const std::optional<int> focus = m_scoreboard->focus()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme::color(Color::Accent), 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(markOf(*focus, 16).adjusted(-2.5, -2.5, 2.5, 2.5), 3, 3);
        }
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        // A mark in doubt may be wider than its share.
        for (const auto [index, statement] : std::views::enumerate(statements())) {
            if (statement.isInDoubt() && markOf(int(index), height()).contains(event->position())) {
                m_scoreboard->setFocus(int(index));
                return;
            }
        }
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        m_scoreboard->setFocus(int((event->position().x() - margin) / step()));
    }

private:
    static constexpr int margin = 5;
    static constexpr double spacedStep = 7;

    [[nodiscard]] QList<StatementVerdict> statements() const
    {
        return m_scoreboard->judgement() ? m_scoreboard->judgement()->statements : QList<StatementVerdict>();
    }
    [[nodiscard]] double step() const { return (width() - 2.0 * margin) / std::max(1.0, double(statements().size())); }
    [[nodiscard]] QRectF markOf(int index, double tall) const
    {
        const double wide = std::max(3.0, step() - (step() >= spacedStep ? 4 : 0));
        return {margin + (index + 0.5) * step() - wide / 2, (height() - tall) / 2, wide, tall};
    }

    Scoreboard *m_scoreboard;
};

StatementBar::StatementBar(Scoreboard *scoreboard, QWidget *parent)
    : QFrame(parent), m_scoreboard(scoreboard), m_previous(iconButton(u"up"_s, tr("Previous statement"))),
      m_next(iconButton(u"down"_s, tr("Next statement"))), m_position(plainLabel()),
      m_marks(new StatementMarks(scoreboard)), m_verdict(new StatusLabel), m_title(new StatusLabel)
{
    setLook(this, "card");
    setAccessibleName(tr("Statements"));
    setFixedHeight(fontMetrics().height() + 20);
    m_position->setObjectName(u"statementPosition"_s);
    m_verdict->setObjectName(u"statementVerdict"_s);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 12, 0);
    row->setSpacing(0);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_marks, m_position, m_verdict, m_title}) {
        row->addSpacing(widget == m_marks ? 4 : 10);
        row->addWidget(widget, int(widget == m_title));
    }
    connect(m_previous, &QToolButton::clicked, scoreboard, [scoreboard] { scoreboard->moveFocus(-1); });
    connect(m_next, &QToolButton::clicked, scoreboard, [scoreboard] { scoreboard->moveFocus(1); });
    connect(scoreboard, &Scoreboard::changed, this, &StatementBar::refresh);
    hide();
}

void StatementBar::refresh()
{
    const auto &judgement = m_scoreboard->judgement();
    const std::optional<int> focus = m_scoreboard->focus();
    setEnabled(focus.has_value());
    if (!focus && !m_scoreboard->activity().isEmpty())
        return; // so that the panes keep their size from one run to the next
    setVisible(focus && judgement->statements.size() > 1);
    if (isHidden())
        return;
    m_previous->setEnabled(*focus > 0);
    m_next->setEnabled(*focus + 1 < judgement->statements.size());
    m_position->setText(tr("Statement %L1 of %L2").arg(*focus + 1).arg(judgement->statements.size()));
    m_marks->refresh();
    const StatementVerdict &row = judgement->statements.at(*focus);
    if (!row.refused.isEmpty())
        m_verdict->setStatus(tr("Error"), Color::Bad, u"error"_s);
    else if (row.verdict)
        showVerdict(m_verdict, *row.verdict);
    else
        m_verdict->setStatus(tr("Not compared"), Color::Muted, u"pending"_s);
    const Statement &statement = judgement->statement(*focus);
    m_title->setStatus(tr("Line %1: %2").arg(QString::number(statement.line), titleOf(statement.text)));
}

} // namespace lineup
