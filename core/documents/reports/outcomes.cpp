#include "core/documents/reports/outcomes.h"

#include "core/base/wording.h"
#include "core/documents/reports/sidebyside.h"
#include "core/run/script.h"

#include <QLocale>

namespace lineup {
namespace {

const QString &idOf(const Judgement &judgement, int run)
{
    return judgement.runs[run].question.target.system;
}

QJsonObject imageToJson(const TableImage &image)
{
    QJsonObject json{{u"name"_s, image.name}, {u"exists"_s, !image.isAbsent()}};
    if (image.rows)
        json[u"row_count"] = image.rows->rowCount();
    if (!image.whyUnread.isEmpty())
        json[u"unread"] = image.whyUnread;
    return json;
}

QJsonObject outcomeToJson(const Run &run, int index)
{
    QJsonObject json{{u"line"_s, run.statements[index].line}, {u"outcome"_s, u"skipped"_s}};
    if (index == run.outcomes.size() && !run.answer) {
        json[u"outcome"] = u"refused"_s;
        json[u"error"] = run.answer.error().toJson();
    }
    if (index >= run.outcomes.size())
        return json;
    const Outcome &outcome = run.outcomes[index];
    const bool changed = outcome.hasEffect() || run.statements[index].kind == Statement::Kind::Writes;
    json[u"outcome"] = changed ? u"changed"_s : outcome.rows ? u"rows"_s : u"done"_s;
    json[u"seconds"] = outcome.seconds;
    if (outcome.rows)
        json[u"row_count"] = outcome.rows->rowCount();
    QJsonArray tables;
    for (const TableImage &image : outcome.tables)
        tables << imageToJson(image);
    if (!tables.isEmpty())
        json[u"tables"] = tables;
    return json;
}

} // namespace

QString outcomeText(const Outcome &outcome)
{
    constexpr int tablesNamed = 2;
    QStringList parts;
    if (outcome.rows)
        parts << rowsText(outcome.rows->rowCount());
    for (const TableImage &image : outcome.tables | std::views::take(tablesNamed)) {
        parts << (image.rows         ? tr("%1: %2").arg(image.name, rowsText(image.rows->rowCount()))
                  : image.isAbsent() ? tr("%1: gone").arg(image.name)
                                     : tr("%1: not read").arg(image.name));
    }
    if (outcome.tables.size() > tablesNamed)
        parts << tr("and %1 more").arg(outcome.tables.size() - tablesNamed);
    return !parts.isEmpty() ? parts.join(u", ") : outcome.unrecorded ? tr("not recorded") : tr("done");
}

QString verdictCounts(const Judgement &judgement)
{
    QStringList parts;
    for (const QString &name :
         {u"identical"_s, u"equivalent"_s, u"inconclusive"_s, u"different"_s, u"error"_s, u"skipped"_s}) {
        if (const qint64 count = std::ranges::count(judgement.statements, name, &StatementVerdict::name))
            parts << u"%1 %2"_s.arg(QLocale(QLocale::English).toString(count), name == u"error" ? tr("failed") : name);
    }
    return parts.join(u", ");
}

QJsonArray outcomesToJson(const Run &run)
{
    QJsonArray outcomes;
    for (int index = 0; index < run.statements.size(); ++index)
        outcomes << outcomeToJson(run, index);
    return outcomes;
}

QJsonObject pairToJson(const Judgement &judgement, const Pairing &pairing)
{
    QJsonObject json = pairingToJson(pairing);
    json[u"left"] = idOf(judgement, pairing.left);
    json[u"right"] = idOf(judgement, pairing.right);
    json[u"settled"] = pairing.settled;
    json[u"statement"] = pairing.statement + 1;
    if (!pairing.table.isEmpty())
        json[u"table"] = pairing.table;
    return json;
}

QJsonArray statementsToJson(const Judgement &judgement)
{
    QJsonArray statements;
    for (int index = 0; index < judgement.statements.size(); ++index) {
        const StatementVerdict &row = judgement.statements[index];
        QJsonObject outcomes;
        for (int run = 0; run < judgement.runs.size(); ++run) {
            if (row.indexes[run] >= 0)
                outcomes[idOf(judgement, run)] = outcomeToJson(judgement.runs[run], row.indexes[run]);
        }
        Rules rules;
        QJsonArray pairs;
        for (const Pairing &pairing : row.pairings) {
            rules |= pairing.comparison.rules;
            if (!agrees(pairing.comparison.verdict))
                pairs << pairToJson(judgement, pairing);
        }
        const Statement &statement = judgement.statement(index);
        statements << QJsonObject{{u"verdict"_s, row.name()},
                                  {u"rules"_s, QJsonArray::fromStringList(ruleNames(rules))},
                                  {u"system"_s, idOf(judgement, row.run)},
                                  {u"line"_s, statement.line},
                                  {u"title"_s, titleOf(statement.text)},
                                  {u"outcomes"_s, outcomes},
                                  {u"pairs"_s, pairs}};
    }
    return statements;
}

} // namespace lineup
