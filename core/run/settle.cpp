#include "core/run/settlement.h"

#include <QCoroFuture>
#include <QMap>
#include <QtConcurrentRun>

namespace lineup {
namespace {

QCoro::Task<Result<Judgement>> tryToSettle(Client *client, Judgement judgement, Attempt attempt, RunOptions options)
{
    const QFuture<QMap<int, QString>> rewriting = QtConcurrent::run(textsToSettle, judgement, attempt);
    const QMap<int, QString> texts = co_await qCoro(rewriting).result();
    const QList<int> indexes = texts.keys();
    QList<Question> questions;
    for (const int run : indexes) {
        questions << judgement.runs.at(run).question;
        questions.last().text = texts[run];
    }
    RunOptions untimed{.query = options.query, .stop = options.stop};
    if (options.progressFor)
        untimed.progressFor = [&](int index) { return options.progressFor(indexes[index]); };
    const QList<Run> runs = co_await runAll(client, questions, untimed);

    QMap<int, TablePtr> results;
    for (const auto [index, run] : std::views::zip(indexes, runs)) {
        if (run.answer) {
            results[index] = run.answer->table;
            continue;
        }
        for (Pairing &pairing : judgement.pairings) {
            if (pairing.settleable && (pairing.left == index || pairing.right == index))
                pairing.comparison.notes
                    << tr("A second run of %1 failed: %2").arg(run.question.label, run.answer.error().cause);
        }
    }
    const QFuture<Result<Judgement>> applying =
        QtConcurrent::run(applySettlement, judgement, attempt, results, options.stop);
    co_return co_await qCoro(applying).result();
}

} // namespace

QCoro::Task<Result<Judgement>> settle(Client *client, Judgement judgement, RunOptions options)
{
    const Result<Judgement> widened = co_await tryToSettle(client, judgement, Attempt::WiderLimit, options);
    if (!widened || !widened->canSettle())
        co_return widened;
    co_return co_await tryToSettle(client, *widened, Attempt::TieBreaker, options);
}

} // namespace lineup
