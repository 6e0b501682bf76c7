#include "core/documents/records/record.h"
#include "core/run/errorplace.h"

namespace lineup {

RecordedPane RecordedPane::of(const Run &run, bool alongside)
{
    RecordedPane pane{run.question, run.answer, alongside, run.statements, run.outcomes, run.untouched};
    for (Outcome &outcome : pane.outcomes)
        outcome.witness.reset();
    return pane;
}

Run RecordedPane::run() const
{
    Run run = withOutcomes({.question = question,
                            .answer = *answer,
                            .statements = statements,
                            .outcomes = outcomes,
                            .untouched = untouched,
                            .version = *answer ? (*answer)->version : QString()});
    if (!run.answer && run.answer.error().kind == Error::Kind::Engine) {
        run.errorPlaces = errorPlaces(question.system()->dialect, question.text, run.answer.error().cause);
        if (run.errorPlaces.isEmpty() && statements.size() > std::max<qsizetype>(1, outcomes.size()))
            run.errorPlaces << statements[outcomes.size()].span;
    }
    return run;
}

Record Record::of(const Judgement &judgement)
{
    Record record{.time = QDateTime::currentDateTimeUtc()};
    for (const Run &run : judgement.runs)
        record.panes.append(RecordedPane::of(run));
    record.setVerdict(judgement);
    return record;
}

void Record::setVerdict(const Judgement &judgement)
{
    policy = {
        .baseline = judgement.policy.baseline, .compare = judgement.policy.compare, .settle = judgement.policy.settle};
    verdict = judgement.verdict;
    rulesUsed = ruleNames(judgement.rules);
    summary = judgement.summary();
}

QList<Run> Record::runs() const
{
    QList<Run> runs;
    for (const RecordedPane &pane : panes) {
        if (pane.answer)
            runs.append(pane.run());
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
