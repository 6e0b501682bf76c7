#include "core/run/settlement.h"

#include "core/verdict/ties.h"

#include <QMap>

namespace lineup {
namespace {

constexpr qint64 extraRows = 100'000;

struct Range {
    qint64 begin;
    qint64 end;
};

// The rows that the first run returned, counted in the result without its cut.
std::optional<Range> rangeOf(const Run &run)
{
    const std::optional<Shape> shape = shapeOf(run);
    if (!shape || (shape->offset.present && shape->offset.rows.value_or(maxResultRows) >= maxResultRows))
        return std::nullopt;
    const qint64 begin = shape->offset.rows.value_or(0);
    return Range{begin, begin + run.answer->table->rowCount()};
}

Result<TablePtr> sliced(const Table &table, Range range)
{
    TableBuilder builder(table.columns());
    for (qint64 row = range.begin; row < std::min(range.end, table.rowCount()); ++row) {
        for (int column = 0; column < table.columnCount(); ++column)
            builder.add(table.cell(row, column));
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish();
}

CompareOptions withoutCuts(CompareOptions options)
{
    options.limited = options.offset = false;
    return options;
}

class Settler
{
public:
    Settler(const QList<Run> &runs, const QMap<int, TablePtr> &results, const std::stop_token &stop)
        : m_runs(runs), m_results(results), m_stop(stop)
    {
    }

    Result<> byWiderLimit(Pairing &pairing) const
    {
        for (const int run : {pairing.left, pairing.right}) {
            if (m_results.contains(run) && shapeOf(m_runs[run])->hiddenKey && pairing.settleable)
                LINEUP_TRY(byUncutResult(pairing, run));
        }
        if (!pairing.settleable)
            return {};
        const bool hasLeft = isWitness(pairing.left, pairing);
        const bool hasRight = isWitness(pairing.right, pairing);
        if (hasLeft && hasRight)
            return byBothWitnesses(pairing);
        if (hasLeft || hasRight)
            return byOneWitness(pairing, hasLeft ? pairing.left : pairing.right);
        for (const int run : m_results.keys()) {
            if (pairing.settleable && isWitness(run, pairing))
                LINEUP_TRY(byOneWitness(pairing, run));
        }
        return {};
    }

    Result<> byTieBreaker(Pairing &pairing) const
    {
        Pairing second{pairing.left, pairing.right, m_results.value(pairing.left), m_results.value(pairing.right),
                       withoutCuts(pairing.options)};
        if (!second.leftTable || !second.rightTable)
            return {};
        LINEUP_TRY(compareTables(second, m_stop));
        const Verdict verdict = second.comparison.verdict;
        if (agrees(verdict) || (verdict == Verdict::Different && sortsAlikeEverywhere(*second.leftTable, pairing) &&
                                sortsAlikeEverywhere(*second.rightTable, pairing)))
            close(pairing = second, tr("Settled by a second run, with every column as a tie-breaker."));
        return {};
    }

private:
    // Whether the run's wider result can speak for this pairing.
    [[nodiscard]] bool isWitness(int run, const Pairing &pairing) const
    {
        const TablePtr wide = m_results.value(run);
        return wide && !wide->truncated() && wide->columnCount() == pairing.leftTable->columnCount() &&
               !shapeOf(m_runs[run])->hiddenKey && shapeOf(m_runs[run])->orderBy == pairing.options.orderBy &&
               m_runs[run].answer->table->rowCount() == pairing.leftTable->rowCount() &&
               wide->rowCount() >= rangeOf(m_runs[run])->end;
    }

    // The run's range, widened to whole ties. Empty if even the wider limit cut the last of them.
    [[nodiscard]] std::optional<Range> wholeTies(int run, int otherRun, const CompareOptions &options) const
    {
        const Table &one = *m_results[run];
        const Table &other = *m_results[otherRun];
        const Range asked = *rangeOf(m_runs[run]);
        Range range{0, std::max(one.rowCount(), other.rowCount())};
        if (!options.orderBy.isEmpty()) {
            const std::vector<qint32> groups = findTies(one, other, options, m_stop).groups;
            range = {std::ranges::lower_bound(groups, groups[asked.begin]) - groups.begin(),
                     std::ranges::upper_bound(groups, groups[asked.end - 1]) - groups.begin()};
        }
        return range.end < asked.end + extraRows ? std::optional(range) : std::nullopt;
    }

    [[nodiscard]] bool holds(const Table &whole, const Table &part, const CompareOptions &options) const
    {
        const Result<Comparison> comparison = compare(part, whole, {.tolerance = options.tolerance}, m_stop);
        return comparison && comparison->changed + comparison->onlyLeft == 0;
    }

    Result<> byBothWitnesses(Pairing &pairing) const
    {
        const std::optional<Range> range = wholeTies(pairing.left, pairing.right, pairing.options);
        if (!range || rangeOf(m_runs[pairing.left])->begin != rangeOf(m_runs[pairing.right])->begin)
            return {};
        const Result<TablePtr> left = sliced(*m_results[pairing.left], *range);
        const Result<TablePtr> right = sliced(*m_results[pairing.right], *range);
        LINEUP_TRY(left);
        LINEUP_TRY(right);
        if (!holds(**left, *pairing.leftTable, pairing.options) ||
            !holds(**right, *pairing.rightTable, pairing.options))
            return giveUp(pairing);
        pairing = {pairing.left, pairing.right, *left, *right, withoutCuts(pairing.options)};
        LINEUP_TRY(compareTables(pairing, m_stop));
        close(pairing, tr("Settled by a second run with a wider limit, which shows the ties whole."));
        return {};
    }

    // For languages whose text cannot be rewritten: their rows must be among those that tie in a system whose can.
    Result<> byOneWitness(Pairing &pairing, int run) const
    {
        const std::optional<Range> range = wholeTies(run, run, pairing.options);
        if (!range)
            return {};
        const Result<TablePtr> ties = sliced(*m_results[run], *range);
        LINEUP_TRY(ties);
        if (!holds(**ties, *m_runs[run].answer->table, pairing.options))
            return giveUp(pairing);
        const QString &label = m_runs[run].question.label;
        if (holds(**ties, *pairing.leftTable, pairing.options) && holds(**ties, *pairing.rightTable, pairing.options)) {
            pairing.comparison.verdict = Verdict::Equivalent;
            pairing.comparison.summary = tr("They kept other rows of a tie, and both choices are right.");
            close(pairing, tr("Settled by a second run of %1 with a wider limit.").arg(label));
        } else if (run == pairing.left || run == pairing.right) {
            return refute(pairing, run);
        }
        return {};
    }

    // A hidden sort key hides the ties too. But a row that the uncut result lacks was no choice of this system's.
    Result<> byUncutResult(Pairing &pairing, int run) const
    {
        const Table &wide = *m_results[run];
        const Table &other = run == pairing.left ? *pairing.rightTable : *pairing.leftTable;
        if (wide.truncated() || wide.rowCount() >= rangeOf(m_runs[run])->end + extraRows ||
            holds(wide, other, pairing.options))
            return {};
        return holds(wide, *m_runs[run].answer->table, pairing.options) ? refute(pairing, run) : giveUp(pairing);
    }

    Result<> refute(Pairing &pairing, int run) const
    {
        pairing.options = withoutCuts(pairing.options);
        LINEUP_TRY(compareTables(pairing, m_stop));
        close(pairing, tr("Settled by a second run with a wider limit: %1 has a row that %2 could not have kept.")
                           .arg(m_runs[pairing.left + pairing.right - run].question.label, m_runs[run].question.label));
        return {};
    }

    // Engines differ in where they sort NULL, and noise can reorder floats, so such tie-breakers may pick other rows.
    static bool sortsAlikeEverywhere(const Table &table, const Pairing &pairing)
    {
        constexpr Types unsteady = typeSet(Type::Float, Type::Float32, Type::Json, Type::Untyped);
        for (int column = 0; column < table.columnCount(); ++column) {
            if (pairing.options.orderBy.contains(column))
                continue;
            if (table.typesIn(column) & unsteady)
                return false;
            for (qint64 row = 0; row < table.rowCount(); ++row) {
                if (table.cell(row, column).null)
                    return false;
            }
        }
        return true;
    }

    static Result<> giveUp(Pairing &pairing)
    {
        pairing.settleable = false;
        pairing.comparison.notes << tr("It cannot be settled, because a second run gave other rows than the first.");
        return {};
    }

    static void close(Pairing &pairing, const QString &how)
    {
        Comparison &comparison = pairing.comparison;
        if (agrees(comparison.verdict)) {
            comparison.verdict = pairing.options.strict ? Verdict::Different : Verdict::Equivalent;
            comparison.rules |= Rule::TieChoice;
        }
        comparison.notes << how;
        pairing.settled = true;
        pairing.settleable = false;
    }

    const QList<Run> &m_runs;
    const QMap<int, TablePtr> &m_results;
    const std::stop_token &m_stop;
};

std::optional<QString> textFor(const Run &run, Attempt attempt)
{
    if (!run.answer || run.question.language != u"sql")
        return std::nullopt;
    if (attempt == Attempt::TieBreaker)
        return sql::withTieBreaker(run.question.text, run.answer->table->columnCount());
    const std::optional<Range> range = rangeOf(run);
    return range ? sql::withLimit(run.question.text, range->end + extraRows) : std::nullopt;
}

} // namespace

QMap<int, QString> textsToSettle(const Judgement &judgement, Attempt attempt)
{
    QMap<int, QString> possible;
    for (int run = 0; run < judgement.runs.size(); ++run) {
        if (const std::optional<QString> text = textFor(judgement.runs[run], attempt))
            possible[run] = *text;
    }
    QMap<int, QString> texts;
    for (const Pairing &pairing : judgement.pairings) {
        QList<int> runs{pairing.left, pairing.right};
        runs.removeIf([&](int run) { return !possible.contains(run); });
        if (!pairing.settleable || (attempt == Attempt::TieBreaker && runs.size() < 2))
            continue;
        if (runs.isEmpty() && !possible.isEmpty())
            runs << possible.firstKey();
        for (const int run : std::as_const(runs))
            texts[run] = possible[run];
    }
    return texts;
}

Result<Judgement> applySettlement(Judgement judgement, Attempt attempt, const QMap<int, TablePtr> &results,
                                  const std::stop_token &stop)
{
    const Settler settler(judgement.runs, results, stop);
    for (Pairing &pairing : judgement.pairings) {
        if (!pairing.settleable)
            continue;
        const QStringList earlierNotes = pairing.comparison.notes;
        LINEUP_TRY(attempt == Attempt::WiderLimit ? settler.byWiderLimit(pairing) : settler.byTieBreaker(pairing));
        pairing.comparison.notes = earlierNotes + pairing.comparison.notes;
        pairing.comparison.notes.removeDuplicates();
        if (attempt == Attempt::TieBreaker && std::exchange(pairing.settleable, false))
            pairing.comparison.notes << tr("Second runs did not settle it. Add sort keys until no two rows tie.");
    }
    if (stop.stop_requested())
        return cancelled();
    conclude(judgement);
    return judgement;
}

} // namespace lineup
