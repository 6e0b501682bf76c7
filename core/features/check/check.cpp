#include "core/features/check/check.h"

namespace lineup {
namespace {

constexpr qsizetype shownCellLength = 60;

QString shown(const Table &table, qint64 row, int column)
{
    const Cell cell = table.cell(row, column);
    return cell.null ? u"NULL"_s : u'"' + cell.toString().left(shownCellLength) + u'"';
}

QString shown(const Table &table, qint64 row)
{
    QStringList cells;
    for (int column = 0; column < table.columnCount(); ++column)
        cells.append(shown(table, row, column));
    return cells.join(u", "_s);
}

QString firstDifference(const Table &expected, const Table &actual, const Comparison &comparison)
{
    if (comparison.firstDifferences.empty())
        return comparison.summary;
    const RowPair &pair = comparison.firstDifferences.front();
    const QString none = tr("no row");
    return tr("%1 Expected %2; got %3.")
        .arg(comparison.summary, pair.left == RowPair::none ? none : shown(expected, pair.left),
             pair.right == RowPair::none ? none : shown(actual, pair.right));
}

} // namespace

Check Check::of(const QString &name, const Result<> &result)
{
    return result ? Check{name} : Check{name, Outcome::Failed, result.error().text()};
}

Check Check::of(const QString &name, const Table &expected, const Result<Answer> &answer, const CompareOptions &options)
{
    if (!answer)
        return {name, Outcome::Failed, answer.error().text()};
    const auto comparison = compare(expected, *answer->table, options);
    if (!comparison)
        return {name, Outcome::Failed, comparison.error().text()};
    if (agrees(comparison->verdict))
        return {name, Outcome::Passed, ruleNames(comparison->rules).join(u", "_s), comparison->verdict};
    return {name, Outcome::Failed, firstDifference(expected, *answer->table, *comparison), comparison->verdict};
}

QString Check::outcomeName() const
{
    static const QStringList names{u"passed"_s, u"expected"_s, u"missing"_s, u"failed"_s};
    return names[int(outcome)];
}

QJsonObject Check::toJson() const
{
    QJsonObject json{{u"name"_s, name}, {u"kind"_s, kind}, {u"outcome"_s, outcomeName()}, {u"detail"_s, detail}};
    if (verdict)
        json[u"verdict"] = verdictName(*verdict);
    return json;
}

} // namespace lineup
