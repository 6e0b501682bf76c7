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
    return result ? Check{name} : Check{name, Status::Failed, result.error().text()};
}

Check Check::of(const QString &name, const TablePtr &expected, const Result<Answer> &answer,
                const CompareOptions &options)
{
    if (!answer)
        return {name, Status::Failed, answer.error().text()};
    const Result<Pairing> pairing = judgeTables(expected, answer->table, options);
    if (!pairing)
        return {name, Status::Failed, pairing.error().text()};
    const Comparison &comparison = pairing->comparison;
    if (agrees(comparison.verdict))
        return {name, Status::Passed, ruleNames(comparison.rules).join(u", "_s), comparison.verdict};
    return {name, Status::Failed, firstDifference(*expected, *answer->table, comparison), comparison.verdict};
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

QCoro::Task<Result<Answer>> answerTo(Client *client, System system, Target target, QString text, Policy policy,
                                     Request request)
{
    policy.effects = Policy::Effects::Never;
    const Question question{target, system.name, system.language, text, Sample()};
    const Run run = co_await ask(client, question, policy, request);
    co_return run.answer;
}

} // namespace lineup
