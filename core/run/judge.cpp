#include "core/run/judge.h"

#include <QCoroFuture>
#include <QtConcurrentRun>

namespace lineup {
namespace {

using MaybeShape = std::optional<Shape>;

bool isReached(const Cut &limit, const Table &table)
{
    return limit.present && table.rowCount() >= limit.rows.value_or(0);
}

// Sets the pairing's order and cuts, and returns what people should know of them. A question of unknown shape is taken
// to have the other's, because the two are meant to be one question.
QStringList applyShapes(Pairing &pairing, const MaybeShape &leftShape, const MaybeShape &rightShape)
{
    CompareOptions &options = pairing.options;
    const bool orderGiven = !options.orderBy.isEmpty();
    if (!leftShape && !rightShape) {
        if (orderGiven || pairing.leftTable->rowCount() < 2)
            return {};
        return {tr("Order was not checked, because it cannot be read from these queries.")};
    }
    const Shape &left = leftShape ? *leftShape : *rightShape;
    const Shape &right = rightShape ? *rightShape : *leftShape;
    options.limited |= isReached(left.limit, *pairing.leftTable) || isReached(right.limit, *pairing.rightTable);
    options.offset |= left.offset.present || right.offset.present;
    if (orderGiven)
        return {};

    options.orderBy = {left.orderBy.begin(), std::ranges::mismatch(left.orderBy, right.orderBy).in1};
    if (std::ranges::any_of(options.orderBy, [&](int column) { return column >= pairing.leftTable->columnCount(); }))
        options.orderBy.clear();
    const bool hidden = left.hiddenKey || right.hiddenKey;
    if ((pairing.leftTable->rowCount() < 2 && !options.limited) || (!hidden && left.orderBy == right.orderBy))
        return {};
    const QString reason =
        hidden ? tr("a sort key is not among the result's columns") : tr("the queries sort differently");
    return {options.orderBy.isEmpty() ? tr("Order was not checked, because %1.").arg(reason)
                                      : tr("Order was checked only in part, because %1.").arg(reason)};
}

bool canRunAgain(const Run &run)
{
    return run.answer && run.question.language == u"sql" && sql::withLimit(run.question.text, 1);
}

// Every largest set of runs that all agree, by Bron and Kerbosch's search with a pivot.
void findGroups(Judgement &judgement, const QList<int> &group, QList<int> candidates, QList<int> excluded)
{
    if (candidates.isEmpty()) {
        if (excluded.isEmpty() && !group.isEmpty())
            judgement.groups << group;
        return;
    }
    const auto agreeing = [&](QList<int> runs, int with) {
        runs.removeIf(
            [&](int run) { return run == with || !agrees(judgement.pairing(run, with)->comparison.verdict); });
        return runs;
    };
    const QList<int> reachedThroughPivot = agreeing(candidates, candidates.first());
    for (const int run : QList<int>(candidates)) {
        if (reachedThroughPivot.contains(run))
            continue;
        findGroups(judgement, group + QList<int>{run}, agreeing(candidates, run), agreeing(excluded, run));
        candidates.removeOne(run);
        excluded << run;
    }
}

} // namespace

std::optional<Shape> shapeOf(const Run &run)
{
    if (!run.answer)
        return std::nullopt;
    if (const std::optional<Sample> &sample = run.question.sample) {
        return Shape{.orderBy = sample->orderBy,
                     .limit = {sample->limit.has_value(), sample->limit},
                     .offset = sample->offset > 0 ? Cut{true, sample->offset} : Cut()};
    }
    return run.question.language == u"sql" ? sql::shapeOf(run.question.text, run.answer->table->columns())
                                           : std::nullopt;
}

Result<> compareTables(Pairing &pairing, const std::stop_token &stop)
{
    Result<Comparison> comparison = compare(*pairing.leftTable, *pairing.rightTable, pairing.options, stop);
    LINEUP_TRY(comparison);
    pairing.comparison = std::move(*comparison);
    pairing.comparison.rows = std::vector<RowPair>();
    return {};
}

void conclude(Judgement &judgement)
{
    judgement.verdict.reset();
    judgement.rules = {};
    for (const Pairing &pairing : std::as_const(judgement.pairings)) {
        judgement.verdict = std::max(judgement.verdict.value_or(Verdict::Identical), pairing.comparison.verdict);
        judgement.rules |= pairing.comparison.rules;
    }
    QList<int> answered;
    for (int run = 0; run < judgement.runs.size(); ++run) {
        if (judgement.runs.at(run).answer)
            answered << run;
    }
    QList<QList<int>> &groups = judgement.groups;
    groups.clear();
    findGroups(judgement, {}, answered, {});
    for (QList<int> &group : groups)
        std::ranges::sort(group);
    std::ranges::sort(groups, {}, [](const QList<int> &group) { return std::pair(-group.size(), group); });

    judgement.baseline.clear();
    if (const std::optional<int> named = judgement.options.baseline) {
        if (answered.contains(*named))
            judgement.baseline = {*named};
    } else if (answered.size() > 1 && (groups.size() == 1 || groups[0].size() > groups[1].size())) {
        judgement.baseline = groups[0];
    }
}

Result<Judgement> judgeNow(QList<Run> runs, JudgeOptions options, const std::stop_token &stop)
{
    std::vector<MaybeShape> shapes;
    for (const Run &run : std::as_const(runs))
        shapes.push_back(shapeOf(run));
    const bool anyCanRunAgain = std::ranges::any_of(std::as_const(runs), canRunAgain);

    Judgement judgement{.runs = runs, .options = options};
    for (int left = 0; left < runs.size(); ++left) {
        for (int right = left + 1; right < runs.size(); ++right) {
            if (!runs.at(left).answer || !runs.at(right).answer)
                continue;
            Pairing pairing{left, right, runs.at(left).answer->table, runs.at(right).answer->table, options.compare};
            const QStringList notes = applyShapes(pairing, shapes[left], shapes[right]);
            LINEUP_TRY(compareTables(pairing, stop));
            Comparison &comparison = pairing.comparison;
            comparison.notes += notes;
            if (comparison.verdict == Verdict::Different &&
                (shapes[left].value_or(Shape()).innerLimit || shapes[right].value_or(Shape()).innerLimit))
                comparison.notes << tr("A limit inside the query may have kept other rows of a tie on each side.");
            pairing.settleable = comparison.verdict == Verdict::Inconclusive && anyCanRunAgain &&
                                 !pairing.leftTable->truncated() && !pairing.rightTable->truncated();
            judgement.pairings << std::move(pairing);
        }
    }
    conclude(judgement);
    return judgement;
}

QCoro::Task<Result<Judgement>> judge(QList<Run> runs, JudgeOptions options, std::stop_token stop)
{
    const QFuture<Result<Judgement>> judging = QtConcurrent::run(judgeNow, runs, options, stop);
    co_return co_await qCoro(judging).result();
}

} // namespace lineup
