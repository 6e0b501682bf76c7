#include "ui/timing/verdictbar.h"

namespace lineup {

using theme::Color;

Color verdictColor(Verdict verdict)
{
    return agrees(verdict) ? Color::Good : verdict == Verdict::Different ? Color::Bad : Color::Warning;
}

QString verdictIcon(Verdict verdict)
{
    return agrees(verdict) ? u"agree"_s : verdict == Verdict::Different ? u"differ"_s : u"unsure"_s;
}

void showVerdict(StatusLabel *label, Verdict verdict)
{
    const QString name = verdictName(verdict);
    label->setStatus(name.first(1).toUpper() + name.sliced(1), verdictColor(verdict), verdictIcon(verdict));
}

VerdictBar::VerdictBar(Scoreboard *scoreboard, QWidget *parent)
    : QFrame(parent), m_scoreboard(scoreboard), m_verdict(new StatusLabel), m_summary(new StatusLabel),
      m_settings(new StatusLabel), m_settle(new QToolButton), m_details(new QToolButton)
{
    setLook(this, "card");
    setAccessibleName(tr("Verdict"));
    setFixedHeight(fontMetrics().height() + 26);
    m_verdict->setObjectName(u"verdict"_s);
    m_summary->setObjectName(u"summary"_s);
    setLook(m_verdict, "title");
    m_settle->setText(tr("Settle it"));
    m_settle->setToolTip(tr("Runs the queries again, untimed, to see the rows that tie"));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 6, 0);
    row->setSpacing(10);
    row->addWidget(m_verdict);
    row->addWidget(m_summary, 1);
    row->addWidget(m_settings);
    m_settings->setObjectName(u"settings"_s);
    m_settings->setStatus(tr("As shipped"), Color::Muted, u"info"_s);
    for (QToolButton *button : {m_settle, m_details}) {
        setLook(button, "field");
        row->addWidget(button);
    }
    connect(m_settle, &QToolButton::clicked, scoreboard, &Scoreboard::settle);
    connect(m_details, &QToolButton::clicked, this, &VerdictBar::detailsRequested);
    connect(scoreboard, &Scoreboard::changed, this, &VerdictBar::refresh);
    refresh();
}

void VerdictBar::refresh()
{
    const auto &judgement = m_scoreboard->judgement();
    const bool busy = !m_scoreboard->activity().isEmpty();
    const bool decided = !busy && judgement && judgement->verdict;
    if (!decided)
        m_verdict->setStatus(busy ? m_scoreboard->activity() : tr("No verdict"), Color::Muted, u"pending"_s);
    else if (judgement->hasErrors() && agrees(*judgement->verdict))
        m_verdict->setStatus(tr("Incomplete"), Color::Warning, u"error"_s);
    else
        showVerdict(m_verdict, *judgement->verdict);

    QStringList sentences;
    if (const auto &failure = m_scoreboard->failure())
        sentences << failure->cause << failure->remedy;
    if (judgement) {
        sentences << judgement->summary();
        if (judgement->rules)
            sentences << tr("Rules used: %1.").arg(ruleNames(judgement->rules).join(u", "_s));
        sentences << judgement->notes();
    }
    if (sentences.isEmpty() && !busy)
        m_summary->setStatus(tr("Pick a sample or type a query, then press Ctrl+Enter."));
    else
        m_summary->setStatus(sentences.join(u' '), Color::Text);

    const QStringList settings = decided ? judgement->settings() : QStringList();
    m_settings->setVisible(!settings.isEmpty());
    m_settings->setToolTip(plainToolTip(settings.join(u'\n')));
    m_settings->setAccessibleDescription(settings.join(u' '));
    m_settle->setVisible(decided && judgement->canSettle());
    m_details->setVisible(decided);
    m_details->setText(decided && agrees(*judgement->verdict) ? tr("Side by side") : tr("Show differences"));
}

} // namespace lineup
