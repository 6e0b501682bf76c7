#include "core/documents/records/record.h"

namespace lineup {

Record Record::of(const Judgement &judgement)
{
    Record record{.time = QDateTime::currentDateTimeUtc()};
    for (const Run &run : judgement.runs)
        record.panes.append({run.question, run.answer});
    record.setVerdict(judgement);
    return record;
}

void Record::setVerdict(const Judgement &judgement)
{
    options = judgement.options;
    settled = std::ranges::any_of(judgement.pairings, &Pairing::settled);
    verdict = judgement.verdict;
    rulesUsed = ruleNames(judgement.rules);
    summary = judgement.summary();
}

QList<Run> Record::runs() const
{
    QList<Run> runs;
    for (const RecordedPane &pane : panes) {
        if (pane.answer)
            runs.append({pane.question, *pane.answer});
    }
    return runs;
}

bool Record::hasErrors() const
{
    return std::ranges::any_of(panes, [](const RecordedPane &pane) { return pane.answer && !*pane.answer; });
}

QString Record::title() const
{
    constexpr int longest = 200;
    if (!caption.isEmpty())
        return caption;
    for (const RecordedPane &pane : panes) {
        if (pane.question.sample)
            return pane.question.sample->title;
        if (const QStringView text = QStringView(pane.question.text).trimmed(); !text.isEmpty())
            return text.left(longest).toString().simplified();
    }
    return tr("No query");
}

QString Record::systems() const
{
    QStringList labels;
    for (const RecordedPane &pane : panes)
        labels.append(pane.question.label);
    return labels.join(u", "_s);
}

std::optional<Verdict> verdictNamed(const QString &name)
{
    for (const Verdict verdict : {Verdict::Identical, Verdict::Equivalent, Verdict::Inconclusive, Verdict::Different}) {
        if (verdictName(verdict) == name)
            return verdict;
    }
    return std::nullopt;
}

} // namespace lineup
