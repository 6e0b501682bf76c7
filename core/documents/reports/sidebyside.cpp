#include "core/documents/reports/sidebyside.h"

namespace lineup {
namespace {

QJsonValue rowToJson(const Table &table, qint32 row)
{
    if (row == RowPair::none)
        return {};
    QJsonArray cells;
    for (int column = 0; column < table.columnCount(); ++column) {
        const Cell cell = table.cell(row, column);
        if (cell.null)
            cells.append(QJsonValue());
        else if (table.columns()[column].type == Type::Mixed)
            cells.append(QJsonArray{typeName(cell.type), cell.toString()});
        else
            cells.append(cell.toString());
    }
    return QJsonObject{{u"row"_s, row + 1}, {u"cells"_s, cells}};
}

QJsonArray countedFromOne(const QList<int> &columns)
{
    QJsonArray numbers;
    for (const int column : columns)
        numbers.append(column + 1);
    return numbers;
}

} // namespace

Result<SideBySide> SideBySide::of(const Pairing &pairing, const std::stop_token &stop)
{
    Result<Comparison> comparison = compareInFull(pairing, stop);
    LINEUP_TRY(comparison);
    SideBySide view{pairing, std::move(comparison->rows)};
    for (qint32 line = 0; line < std::ssize(view.lines); ++line) {
        if (view.lines[line].different)
            view.differences.push_back(line);
    }
    return view;
}

int viewColumnCount(const Pairing &pairing)
{
    return std::max(pairing.leftTable->columnCount(), pairing.rightTable->columnCount());
}

ColumnPair viewColumn(const Pairing &pairing, int column)
{
    if (column < pairing.comparison.columns.size())
        return pairing.comparison.columns[column];
    // A view that no comparison made pairs by position.
    const bool onLeft = column < pairing.leftTable->columnCount();
    return {onLeft ? column : ColumnPair::none, column < pairing.rightTable->columnCount() ? column : ColumnPair::none,
            (onLeft ? pairing.leftTable : pairing.rightTable)->columns().value(column).name};
}

CellMatch matchOfCell(const Pairing &pairing, const RowPair &line, int column)
{
    if (line.state != RowPair::State::Changed && line.state != RowPair::State::Equivalent)
        return {};
    const ColumnPair pair = viewColumn(pairing, column);
    if (pair.ignored || pair.left == ColumnPair::none || pair.right == ColumnPair::none)
        return {.changed = !pair.ignored};
    const std::optional<Rules> rules =
        compareCells(pairing.leftTable->cell(line.left, pair.left), pairing.rightTable->cell(line.right, pair.right),
                     pairing.options.tolerance);
    return {!rules || (pairing.options.strict && *rules), rules.value_or(Rules())};
}

QJsonObject differenceToJson(const Pairing &pairing, const RowPair &line)
{
    QList<int> changed;
    for (int column = 0; column < viewColumnCount(pairing); ++column) {
        if (const ColumnPair pair = viewColumn(pairing, column); matchOfCell(pairing, line, column).changed)
            changed << pair.on(pair.left != ColumnPair::none);
    }
    return {{u"left"_s, rowToJson(*pairing.leftTable, line.left)},
            {u"right"_s, rowToJson(*pairing.rightTable, line.right)},
            {u"columns"_s, countedFromOne(changed)},
            {u"open"_s, line.open}};
}

QJsonObject pairingToJson(const Pairing &pairing)
{
    const Comparison &comparison = pairing.comparison;
    QJsonArray hints;
    for (const Hint &hint : comparison.hints)
        hints.append(QJsonObject{{u"cause"_s, hint.cause}, {u"column"_s, hint.column + 1}, {u"text"_s, hint.text}});
    QJsonArray columns;
    const auto number = [](int column) { return column == ColumnPair::none ? QJsonValue() : QJsonValue(column + 1); };
    for (const ColumnPair &pair : comparison.columns) {
        columns.append(QJsonObject{{u"name"_s, pair.name},
                                   {u"left"_s, number(pair.left)},
                                   {u"right"_s, number(pair.right)},
                                   {u"ignored"_s, pair.ignored},
                                   {u"changed"_s, pair.changed}});
    }
    QJsonArray differences;
    for (const RowPair &line : comparison.firstDifferences)
        differences.append(differenceToJson(pairing, line));
    return {{u"verdict"_s, verdictName(comparison.verdict)},
            {u"rules"_s, QJsonArray::fromStringList(ruleNames(comparison.rules))},
            {u"summary"_s, comparison.summary},
            {u"notes"_s, QJsonArray::fromStringList(comparison.notes)},
            {u"hints"_s, hints},
            {u"order_by"_s, countedFromOne(pairing.options.orderBy)},
            {u"limited"_s, pairing.options.limited},
            {u"offset"_s, pairing.options.offset},
            {u"changed"_s, comparison.changed},
            {u"only_left"_s, comparison.onlyLeft},
            {u"only_right"_s, comparison.onlyRight},
            {u"columns"_s, columns},
            {u"differences"_s, differences}};
}

QStringList ruleLines(const Comparison &comparison)
{
    QStringList lines;
    for (const auto [name, meaning] : std::views::zip(ruleNames(comparison.rules), ruleMeanings(comparison.rules)))
        lines << tr("Rule \"%1\": %2").arg(name, meaning);
    return lines;
}

QStringList columnLines(const Comparison &comparison)
{
    constexpr qsizetype columnsTold = 12;
    QList<ColumnPair> changed = comparison.columns;
    changed.removeIf([](const ColumnPair &pair) { return pair.changed == 0; });
    if (changed.isEmpty() || comparison.columns.size() == 1)
        return {};
    std::ranges::stable_sort(changed, std::greater(), &ColumnPair::changed);
    QStringList parts;
    for (const ColumnPair &pair : changed.mid(0, columnsTold))
        parts << tr("%1 in %2").arg(pair.name, countOfRows(pair.changed));
    if (changed.size() > columnsTold)
        parts << tr("and %1 more").arg(changed.size() - columnsTold);
    return {tr("Columns that differ: %1.").arg(parts.join(u"; "))};
}

QStringList hintLines(const Comparison &comparison)
{
    QStringList lines;
    for (const Hint &hint : comparison.hints)
        lines << tr("Hint: %1").arg(hint.text);
    return lines;
}

} // namespace lineup
