#include "core/features/talks/rehearsal.h"

#include "core/documents/records/recheck.h"
#include "core/features/talks/presentation.h"

namespace lineup {

QCoro::Task<Result<QString>> rehearse(Client *client, Record step, Request request)
{
    for (RecordedPane &pane : step.panes)
        pane.question.target.dataset = step.dataset;

    const QList<Question> questions = questionsOf(step);
    if (questions.isEmpty())
        co_return tr("it has no query");
    for (const Question &question : questions)
        LINEUP_CO_TRY(co_await client->prepare(question.target, request));

    const std::chrono::milliseconds patience = Presentation::patienceFor(step);
    QElapsedTimer clock;
    clock.start();
    step.policy.timeout = patience;
    const Watcher watcher{.stop = request.stop};
    const Result<Recheck> checked = co_await recheck(client, step, watcher);
    LINEUP_CO_TRY(checked);
    const double seconds = double(clock.elapsed()) / 1000;
    const QString again = tr("Open the workbook, run the step and save it.");
    for (const Change &change : checked->changes) {
        if (!change.after)
            continue;
        const Result<Answer> &answer = change.after->answer;
        if (!change.before)
            co_return fail(tr("%1 has no recorded result to fall back on.").arg(change.label), again);
        if (!answer && (change.before->answer || answer.error().kind != Error::Kind::Engine))
            co_return fail(tr("%1 failed: %2").arg(change.label, answer.error().cause), answer.error().remedy);
        if (change.verdict() == Verdict::Different)
            co_return fail(tr("%1 no longer answers as recorded.").arg(change.label), again);
    }
    if (clock.elapsed() > patience.count())
        co_return fail(tr("It took %1 s, so the audience would see recorded results.").arg(seconds, 0, 'f', 1),
                       tr("Close other programs, or use fewer systems or a smaller dataset."));
    co_return tr("as recorded, in %1 s").arg(seconds, 0, 'f', 1);
}

} // namespace lineup
