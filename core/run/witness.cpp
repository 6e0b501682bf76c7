#include "core/run/witness.h"

#include "core/run/comparer.h"
#include "core/verdict/ties.h"

#include <QCoroFuture>
#include <QtConcurrentRun>

namespace lineup {
namespace {

// How far past its cut a query is fetched: first in rows, and then, for a tie that goes on, in cells.
constexpr qint64 firstExtraRows = 100'000;
constexpr qint64 secondExtraCells = 5'000'000;
constexpr int maxSettlingRuns = 2;

struct Plan {
    sql::Widened query;
    qint64 begin; // of the answer, in the result without its cut
    qint64 limit;
};

std::optional<Plan> planFor(const Question &question, const Statement &statement, const Outcome &outcome)
{
    const auto system = question.system();
    if (!system->dialect.isSql || statement.kind != Statement::Kind::Reads || !outcome.rows || outcome.hasEffect() ||
        outcome.rows->truncated() || outcome.rows->rowCount() == 0)
        return std::nullopt;
    const std::optional<Shape> shape = shapeOf(question, statement, outcome);
    if (!shape || (shape->offset.present && shape->offset.rows.value_or(maxResultRows) >= maxResultRows))
        return std::nullopt;
    const qint64 extra = outcome.settlingRuns == 0 ? firstExtraRows : secondExtraCells / outcome.rows->columnCount();
    const qint64 begin = shape->offset.rows.value_or(0);
    const qint64 limit = std::min(begin + outcome.rows->rowCount() + extra, maxResultRows);
    std::optional<sql::Widened> query = sql::widened(statement.text, system->dialect, outcome.rows->columns(), limit);
    if (!query || extra < firstExtraRows)
        return std::nullopt;
    if (question.sample)
        query->keys = shape->orderBy;
    return Plan{*query, begin, limit};
}

Result<TablePtr> sliced(const Table &table, qint64 begin, qint64 end, int width)
{
    TableBuilder builder(table.columns().first(width));
    for (qint64 row = begin; row < end; ++row) {
        for (int column = 0; column < width; ++column)
            builder.add(table.cell(row, column));
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish();
}

Result<Witness> witnessFrom(const TablePtr &wide, const TablePtr &answer, const Plan &plan,
                            const CompareOptions &options, const std::stop_token &stop)
{
    const auto changed = fail(tr("its answer changes from one run to the next"));
    const qint64 end = plan.begin + answer->rowCount();
    const bool hasKeys = std::ranges::all_of(plan.query.keys, [&](int key) { return key < wide->columnCount(); });
    if (wide->rowCount() < end || wide->columnCount() < answer->columnCount() || !hasKeys)
        return changed;
    const std::vector<qint32> groups =
        plan.query.keys.isEmpty()
            ? std::vector<qint32>(wide->rowCount())
            : findTies(*wide, *wide, {.orderBy = plan.query.keys, .tolerance = options.tolerance}, stop).groups;
    const auto first = std::ranges::lower_bound(groups, groups[plan.begin]);
    const auto last = std::ranges::upper_bound(groups, groups[end - 1]);

    const Result<TablePtr> ties = sliced(*wide, first - groups.begin(), last - groups.begin(), answer->columnCount());
    LINEUP_TRY(ties);
    const Result<TablePtr> numberedTies = numbered(**ties, {first, last});
    LINEUP_TRY(numberedTies);
    const Witness witness{.ties = *ties,
                          .numbered = *numberedTies,
                          .places = {groups.begin() + plan.begin, groups.begin() + end},
                          .whole = last != groups.end() || (!wide->truncated() && wide->rowCount() < plan.limit),
                          .exact = plan.query.exact};
    const Result<std::optional<Rules>> own = Comparer().admits(witness, answer, options, stop);
    LINEUP_TRY(own);
    if (!*own && witness.whole)
        return witness.exact ? changed : fail(tr("its ties cannot be told under a COLLATE"));
    return witness;
}

} // namespace

std::optional<Shape> shapeOf(const Question &question, const Statement &statement, const Outcome &outcome)
{
    if (const std::optional<Sample> &sample = question.sample) {
        return Shape{.orderBy = sample->orderBy,
                     .limit = {sample->limit.has_value(), sample->limit},
                     .offset = sample->offset > 0 ? Cut{true, sample->offset} : Cut()};
    }
    const auto system = question.system();
    return system->dialect.isSql && outcome.rows
               ? sql::shapeOf(statement.text, system->dialect, outcome.rows->columns())
               : std::nullopt;
}

bool mayBeOpen(const Question &question, const Statement &statement, const Outcome &outcome)
{
    const std::optional<Shape> shape = outcome.rows ? shapeOf(question, statement, outcome) : std::nullopt;
    return shape && shape->leavesChoice(outcome.rows->rowCount());
}

qsizetype lastChange(const Run &run)
{
    for (qsizetype index = run.statements.size() - 1; index >= 0; --index) {
        const Statement::Kind kind = run.statements[index].kind;
        if ((kind != Statement::Kind::Reads && kind != Statement::Kind::Brackets) ||
            (index < run.outcomes.size() && run.outcomes[index].hasEffect()))
            return index;
    }
    return -1;
}

bool canWitness(const Run &run, qsizetype statement)
{
    const Outcome &outcome = run.outcomes[statement];
    return run.live && outcome.settlingRuns < maxSettlingRuns && outcome.whyNoWitness.isEmpty() &&
           !(outcome.witness && outcome.witness->whole) && statement > lastChange(run) &&
           planFor(run.question, run.statements[statement], outcome);
}

QCoro::Task<Result<>> addWitness(Channel *channel, Question question, Statement statement, CompareOptions options,
                                 Outcome *outcome)
{
    const std::optional<Plan> plan = planFor(question, statement, *outcome);
    ++outcome->settlingRuns;
    if (!plan)
        co_return {};
    const Result<TablePtr> wide = co_await channel->readAside(plan->query.text);
    if (!wide) {
        outcome->whyNoWitness = wide.error().cause.section(u'\n', 0, 0);
        co_return wide.error().kind == Error::Kind::Engine ? Result<>() : std::unexpected(wide.error());
    }
    const QFuture<Result<Witness>> making =
        QtConcurrent::run(witnessFrom, *wide, outcome->rows, *plan, options, channel->stop());
    const Result<Witness> witness = co_await qCoro(making).result();
    outcome->witness = witness ? std::optional(*witness) : std::nullopt;
    outcome->whyNoWitness = witness ? QString() : witness.error().cause;
    co_return {};
}

Result<TablePtr> numbered(const Table &answer, const std::vector<qint32> &ties)
{
    TableBuilder builder(answer.columns() + QList<Column>{{u"lineup_tie"_s, Type::Int}});
    for (qint64 row = 0; row < answer.rowCount(); ++row) {
        for (int column = 0; column < answer.columnCount(); ++column)
            builder.add(answer.cell(row, column));
        builder.add({std::to_string(ties[row]), Type::Int});
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish();
}

} // namespace lineup
