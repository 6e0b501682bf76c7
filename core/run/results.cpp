#include "core/run/results.h"

#include "core/run/witness.h"
#include "core/verdict/columns.h"

namespace lineup {
namespace {

// With its sort columns counted among those of `table`.
Shape seenFrom(const Table &table, const Entry &entry)
{
    Shape shape = *entry.shape;
    const ColumnPairing columns = pairColumns(entry.rows().columns(), table.columns());
    for (int &column : shape.orderBy)
        column = columns.reordered ? columns.partnerOf(column) : column;
    return shape;
}

// What patterns can tell of a language that has no parser here.
Shape guessedShape(const Entry &entry)
{
    const auto system = entry.of->question.system();
    const QString text = entry.of->question.text.left(entry.of->statements[entry.index].span.end);
    Shape shape;
    for (const QRegularExpression &pattern : system->dialect.sorts)
        shape.hiddenKey = shape.hiddenKey || text.contains(pattern);
    for (const QRegularExpression &pattern : system->dialect.cuts) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
            if (match.captured(u"rows").toLongLong() == entry.rows().rowCount())
                shape.limit = {true, entry.rows().rowCount()};
        }
    }
    return shape;
}

// Smaller ones must be equal under the float rule too.
bool hasLargeWhole(const Table &table, int column)
{
    constexpr size_t digits = 12;
    return std::ranges::any_of(std::views::iota(qint64(0), table.rowCount()), [&](qint64 row) {
        const std::string_view text = table.cell(row, column).text;
        return text.size() > digits && !text.contains('.');
    });
}

// An exact quotient has no more meaning in its last digits than a float. The other side's floats stay as they are.
Result<TablePtr> withQuotientsAsFloats(const TablePtr &table, const std::optional<Shape> &shape, const Table &other)
{
    QList<Column> columns = table->columns();
    const ColumnPairing paired = pairColumns(columns, other.columns());
    for (const int column : shape ? shape->quotients : QList<int>()) {
        const int partner = paired.reordered ? paired.partnerOf(column) : column;
        if (columns[column].type == Type::Decimal && other.columns().value(partner).type == Type::Float &&
            hasLargeWhole(*table, column))
            columns[column].type = Type::Float;
    }
    if (columns == table->columns())
        return table;
    TableBuilder builder(columns);
    for (qint64 row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            builder.add(table->cell(row, column));
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish(table->truncated());
}

class Contest
{
public:
    Contest(Comparer &comparer, const Entry &left, const Entry &right, const QList<const Entry *> &others,
            const CompareOptions &options, const std::stop_token &stop)
        : m_comparer(comparer), m_left(left), m_right(right), m_others(others), m_stop(stop),
          m_pairing{left.run, right.run, left.outcome().rows, right.outcome().rows, options}
    {
        fillInColumns(m_pairing);
    }

    Result<Pairing> decide()
    {
        applyShapes();
        for (const auto &[table, own, other] :
             {std::tuple(&m_pairing.leftTable, &m_left, &m_right), {&m_pairing.rightTable, &m_right, &m_left}}) {
            const Result<TablePtr> retyped = withQuotientsAsFloats(*table, own->shape, other->rows());
            LINEUP_TRY(retyped);
            *table = *retyped;
        }
        LINEUP_TRY(m_comparer.compare(m_pairing, m_stop));
        if (!m_whyOrderIsOpen.isEmpty() && agrees(m_pairing.comparison.verdict) && m_pairing.leftTable->rowCount() > 1)
            LINEUP_TRY(checkOrder());
        if (m_pairing.comparison.verdict == Verdict::Different && m_innerLimit)
            m_notes << tr("A limit inside the query may have kept other rows of a tie on each side.");
        if (m_pairing.comparison.verdict == Verdict::Inconclusive && !m_pairing.leftTable->truncated() &&
            !m_pairing.rightTable->truncated())
            LINEUP_TRY(settle());
        m_pairing.comparison.notes += m_notes;
        return m_pairing;
    }

private:
    [[nodiscard]] bool fits(const Entry &entry) const
    {
        return entry.shape && entry.rows().columnCount() == m_pairing.leftTable->columnCount();
    }

    // A query of unknown shape is taken to have another's, because they are meant to be one question.
    [[nodiscard]] std::optional<Shape> shapeFor(const Entry &own, const Entry &partner) const
    {
        if (own.shape || partner.shape)
            return seenFrom(*m_pairing.leftTable, own.shape ? own : partner);
        const auto found = std::ranges::find_if(m_others, [this](const Entry *other) { return fits(*other); });
        return found == m_others.end() ? std::nullopt : std::optional(seenFrom(*m_pairing.leftTable, **found));
    }

    void applyShapes()
    {
        CompareOptions &options = m_pairing.options;
        const std::optional<Shape> known = shapeFor(m_left, m_right);
        const Shape left = known ? *known : guessedShape(m_left);
        const Shape right = known ? *shapeFor(m_right, m_left) : guessedShape(m_right);
        options.limited |=
            left.limit.isReachedBy(m_left.rows().rowCount()) || right.limit.isReachedBy(m_right.rows().rowCount());
        options.offset |= left.offset.present || right.offset.present;
        m_innerLimit = left.innerLimit || right.innerLimit;
        m_orderIsGiven = !options.orderBy.isEmpty();
        if (m_orderIsGiven)
            return;
        options.orderBy = {left.orderBy.begin(), std::ranges::mismatch(left.orderBy, right.orderBy).in1};
        const auto isOutside = [this](int column) {
            return column < 0 || column >= m_pairing.leftTable->columnCount();
        };
        if (std::ranges::any_of(options.orderBy, isOutside))
            options.orderBy.clear();
        if (left.hiddenKey || right.hiddenKey)
            m_whyOrderIsOpen = known ? tr("a sort key is not among the result's columns")
                                     : tr("the sort keys cannot be read from these queries");
        else if (left.orderBy != right.orderBy)
            m_whyOrderIsOpen = tr("the queries sort differently");
        else if (!known && m_pairing.leftTable->rowCount() > 1)
            m_notes << tr("Order was not checked, because it cannot be read from these queries.");
    }

    [[nodiscard]] Pairing withoutCuts(bool rowByRow) const
    {
        Pairing plain = m_pairing;
        plain.options.limited = plain.options.offset = false;
        if (rowByRow) {
            plain.options.orderBy.clear();
            for (const ColumnPair &pair :
                 pairColumns(plain.leftTable->columns(), plain.rightTable->columns(), plain.options.ignoredColumns)
                     .compared())
                plain.options.orderBy << pair.left;
        }
        return plain;
    }

    // Rows in the same order are right on both sides or on neither. Otherwise only the sort key can tell.
    Result<> checkOrder()
    {
        Pairing inPlace = withoutCuts(true);
        LINEUP_TRY(m_comparer.compare(inPlace, m_stop));
        if (agrees(inPlace.comparison.verdict))
            return {};
        inPlace.comparison.verdict = Verdict::Inconclusive;
        inPlace.comparison.hints.clear();
        m_notes << tr("The order may be right on both sides or not, because %1.").arg(m_whyOrderIsOpen);
        m_pairing = inPlace;
        m_onlyOrderIsOpen = true;
        return {};
    }

    [[nodiscard]] bool speaksFor(const Entry &entry) const
    {
        return fits(entry) && entry.rows().rowCount() == m_pairing.leftTable->rowCount() &&
               (!m_orderIsGiven || seenFrom(*m_pairing.leftTable, entry).orderBy == m_pairing.options.orderBy);
    }

    // The pair's own witnesses, or else that of a third system, for two texts that cannot be rewritten.
    [[nodiscard]] QList<const Entry *> witnesses() const
    {
        const auto has = [this](const Entry *entry) { return entry->outcome().witness && speaksFor(*entry); };
        QList<const Entry *> found{&m_left, &m_right};
        found.removeIf(std::not_fn(has));
        if (const auto third = std::ranges::find_if(m_others, has); found.isEmpty() && third != m_others.end())
            found << *third;
        return found;
    }

    Result<> settle()
    {
        const QList<const Entry *> all = witnesses();
        Rules rules;
        bool admitted = !all.isEmpty();
        for (const Entry *owner : all) {
            const Witness &witness = *owner->outcome().witness;
            for (const Entry *entry : {&m_left, &m_right}) {
                if (entry == owner)
                    continue;
                const auto found = m_comparer.admits(witness, entry->outcome().rows, m_pairing.options, m_stop);
                LINEUP_TRY(found);
                if (!*found && witness.whole && witness.exact && (owner == &m_left || owner == &m_right))
                    return refute(*entry, *owner);
                admitted = admitted && *found;
                rules |= found->value_or(Rules());
            }
        }
        if (admitted)
            return confirm(all, rules);
        leaveOpen(all);
        return {};
    }

    Result<> refute(const Entry &entry, const Entry &owner)
    {
        m_pairing = withoutCuts(m_onlyOrderIsOpen);
        LINEUP_TRY(m_comparer.compare(m_pairing, m_stop));
        m_pairing.comparison.verdict = Verdict::Different;
        if (m_onlyOrderIsOpen)
            m_pairing.comparison.hints.clear();
        close(tr("Settled by a second run: %1 has a row that %2 could not have given in that place.")
                  .arg(entry.of->question.label, owner.of->question.label));
        return {};
    }

    Result<> confirm(const QList<const Entry *> &all, Rules rules)
    {
        // Both answers are right for both engines. The ties may still hold a row that only one of them could give.
        const auto isWhole = [](const Entry *entry) { return entry->outcome().witness->whole; };
        if (all.size() == 2 && std::ranges::all_of(all, isWhole) && m_whyOrderIsOpen.isEmpty()) {
            Pairing ties = withoutCuts(false);
            ties.leftTable = m_left.outcome().witness->ties;
            ties.rightTable = m_right.outcome().witness->ties;
            LINEUP_TRY(m_comparer.compare(ties, m_stop));
            if (!agrees(ties.comparison.verdict) && !m_pairing.options.strict) {
                m_pairing = ties;
                close(tr("Settled by a second run with a wider limit, which shows the ties whole."));
                return {};
            }
        }
        Comparison &comparison = m_pairing.comparison;
        comparison.verdict = m_pairing.options.strict ? Verdict::Different : Verdict::Equivalent;
        comparison.rules |= rules | (m_onlyOrderIsOpen ? Rule::TieOrder : Rule::TieChoice);
        comparison.summary = m_onlyOrderIsOpen ? tr("They list rows that tie in another order, and both are right.")
                                               : tr("They kept other rows of a tie, and both choices are right.");
        comparison.hints.clear();
        close(all.size() == 2
                  ? tr("Settled by a second run, which shows the ties.")
                  : tr("Settled by a second run of %1, which shows the ties.").arg(all[0]->of->question.label));
        return {};
    }

    void close(const QString &how)
    {
        m_notes = {how};
        m_pairing.settled = true;
    }

    void leaveOpen(const QList<const Entry *> &all)
    {
        const auto can = [this](const Entry *entry) { return entry->canWitness && speaksFor(*entry); };
        const bool needsThird =
            !m_left.of->question.system()->dialect.isSql && !m_right.of->question.system()->dialect.isSql;
        m_pairing.settleable = can(&m_left) || can(&m_right) || (needsThird && std::ranges::any_of(m_others, can));
        for (const Entry *entry : {&m_left, &m_right}) {
            if (const QString &why = entry->outcome().whyNoWitness; !why.isEmpty())
                m_notes << tr("A second run of %1 was of no use: %2").arg(entry->of->question.label, why);
        }
        const auto isTooLate = [](const Entry *entry) {
            return entry->shape && entry->outcome().settlingRuns == 0 && entry->index < lastChange(*entry->of);
        };
        if (isTooLate(&m_left) || isTooLate(&m_right))
            m_notes << tr("Later statements change the data, so this can be settled only while the script runs.");
        const auto isPartial = [](const Entry *entry) { return !entry->outcome().witness->whole; };
        if (!m_pairing.settleable && std::ranges::any_of(all, isPartial))
            m_notes << tr("The tie at the cut is too large to fetch whole. Sort by more columns.");
    }

    Comparer &m_comparer;
    const Entry &m_left;
    const Entry &m_right;
    const QList<const Entry *> &m_others;
    const std::stop_token &m_stop;
    Pairing m_pairing;
    QStringList m_notes;
    QString m_whyOrderIsOpen;
    bool m_orderIsGiven = false;
    bool m_onlyOrderIsOpen = false;
    bool m_innerLimit = false;
};

} // namespace

Entry Entry::in(const QList<Run> &runs, int run, int index)
{
    const Run &of = runs[run];
    const Outcome &outcome = of.outcomes[index];
    Entry entry{run, &of, index, shapeOf(of.question, of.statements[index], outcome)};
    entry.canWitness =
        entry.shape && entry.shape->leavesChoice(outcome.rows->rowCount()) && lineup::canWitness(of, index);
    return entry;
}

Result<Pairing> compareResults(Comparer &comparer, const Entry &left, const Entry &right,
                               const QList<const Entry *> &others, const CompareOptions &options,
                               const std::stop_token &stop)
{
    return Contest(comparer, left, right, others, options, stop).decide();
}

void fillInColumns(Pairing &pairing)
{
    for (const auto &[one, other] :
         {std::pair(&pairing.leftTable, &pairing.rightTable), {&pairing.rightTable, &pairing.leftTable}}) {
        if ((*one)->columnCount() == 0 && (*one)->rowCount() == 0 && (*other)->columnCount() > 0)
            *one = TableBuilder((*other)->columns()).finish((*one)->truncated()).value();
    }
}

} // namespace lineup
