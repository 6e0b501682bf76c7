#include "core/documents/records/recheck.h"

#include <QCoroFuture>
#include <QtConcurrentRun>

namespace lineup {

std::optional<Verdict> Recheck::verdict(bool asRecorded) const
{
    const bool allRecorded =
        std::ranges::all_of(changes, [](const Change &change) { return change.before.has_value(); });
    std::optional<Verdict> worst = asRecorded && allRecorded ? std::nullopt : judgement.verdict;
    for (const Change &change : changes)
        worst = std::max(worst, change.verdict());
    return worst;
}

bool Recheck::hasErrors(bool asRecorded) const
{
    return std::ranges::any_of(changes, [asRecorded](const Change &change) {
        if (!change.after || change.after->answer)
            return false;
        const bool expected =
            change.before && !change.before->answer && change.after->answer.error().kind == Error::Kind::Engine;
        return !asRecorded || !expected;
    });
}

QList<Question> questionsOf(const Record &step)
{
    QList<Question> questions;
    for (const RecordedPane &pane : step.panes) {
        const bool stopped = pane.answer && !*pane.answer && pane.answer->error().kind == Error::Kind::Cancelled;
        if (!stopped && !pane.question.text.trimmed().isEmpty())
            questions.append(pane.question);
    }
    return questions;
}

JudgeOptions rulesOf(const Record &step)
{
    JudgeOptions rules{.compare = step.options.compare};
    if (step.options.baseline) {
        const QList<Question> questions = questionsOf(step);
        const Target baseline = step.runs().at(*step.options.baseline).question.target;
        if (const auto found = std::ranges::find(questions, baseline, &Question::target); found != questions.end())
            rules.baseline = int(found - questions.begin());
    }
    return rules;
}

QCoro::Task<Result<Recheck>> recheck(Client *client, Record step, RunOptions options)
{
    const QList<Question> questions = questionsOf(step);
    const QList<Run> runs = co_await runAll(client, questions, options);
    if (options.stop.stop_requested())
        co_return cancelled();
    Result<Judgement> judgement = co_await judge(runs, rulesOf(step), options.stop);
    LINEUP_CO_TRY(judgement);
    if (step.settled && judgement->canSettle()) {
        const RunOptions untimed{.query = options.query, .stop = options.stop};
        judgement = co_await settle(client, *judgement, untimed);
        LINEUP_CO_TRY(judgement);
    }
    const QFuture<Result<QList<Change>>> comparing =
        QtConcurrent::run(changesBetween, step, Record::of(*judgement), options.stop);
    const Result<QList<Change>> changes = co_await qCoro(comparing).result();
    LINEUP_CO_TRY(changes);
    co_return Recheck{*judgement, *changes};
}

} // namespace lineup
