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
    Result<Comparison> comparison = compare(*pairing.leftTable, *pairing.rightTable, pairing.options, stop);
    LINEUP_TRY(comparison);
    SideBySide view{pairing, std::move(comparison->rows)};
    for (qint32 line = 0; line < std::ssize(view.lines); ++line) {
        if (view.lines[line].different)
            view.differences.push_back(line);
    }
    return view;
}

CellMatch matchOfCell(const Pairing &pairing, const RowPair &line, int column)
{
    if (line.state != RowPair::State::Changed && line.state != RowPair::State::Equivalent)
        return {};
    const Table &left = *pairing.leftTable;
    const Table &right = *pairing.rightTable;
    if (column >= left.columnCount() || column >= right.columnCount())
        return {.changed = true};
    const std::optional<Rules> rules =
        compareCells(left.cell(line.left, column), right.cell(line.right, column), pairing.options.tolerance);
    return {!rules || (pairing.options.strict && *rules), rules.value_or(Rules())};
}

QJsonObject differenceToJson(const Pairing &pairing, const RowPair &line)
{
    QList<int> changed;
    for (int column = 0; column < std::max(pairing.leftTable->columnCount(), pairing.rightTable->columnCount());
         ++column) {
        if (matchOfCell(pairing, line, column).changed)
            changed << column;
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
            {u"differences"_s, differences}};
}

QStringList ruleLines(const Comparison &comparison)
{
    QStringList lines;
    for (const auto [name, meaning] : std::views::zip(ruleNames(comparison.rules), ruleMeanings(comparison.rules)))
        lines << tr("Rule \"%1\": %2").arg(name, meaning);
    return lines;
}

QStringList hintLines(const Comparison &comparison)
{
    QStringList lines;
    for (const Hint &hint : comparison.hints)
        lines << tr("Hint: %1").arg(hint.text);
    return lines;
}

} // namespace lineup
