#include "core/workbench/statementview.h"

#include "core/run/names.h"

namespace lineup {
namespace {

// The name of the table in which the statement does not agree, if there is one.
QString tableInDoubt(const StatementVerdict &statement)
{
    const auto found = std::ranges::find_if(statement.pairings, [](const Pairing &pairing) {
        return !pairing.table.isEmpty() && !agrees(pairing.comparison.verdict);
    });
    return found == statement.pairings.end() ? QString() : found->table;
}

// A write that could reach any table has them all read back. The one to see is the first that it names.
const TableImage &tableNamedIn(const QString &statement, const QList<TableImage> &tables)
{
    static const QRegularExpression word(uR"(\w+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch &match : word.globalMatch(statement)) {
        for (const TableImage &image : tables) {
            if (match.capturedView().compare(image.name, Qt::CaseInsensitive) == 0)
                return image;
        }
    }
    return tables.first();
}

void showImage(StatementView &view, const TableImage &image)
{
    view.table = image.rows;
    if (image.rows)
        view.caption = tr("%1 afterwards").arg(image.name);
    else if (image.isAbsent())
        view.message = tr("Afterwards there is no table %1.").arg(image.name);
    else
        view.message = tr("The table %1 could not be read: %2").arg(image.name, image.whyUnread);
}

} // namespace

std::optional<StatementView> StatementView::of(const Judgement &judgement, int statement, int run)
{
    const StatementVerdict &row = judgement.statements.at(statement);
    const Run &own = judgement.runs.at(run);
    const int index = row.indexes.at(run);
    if (index < 0)
        return std::nullopt;
    StatementView view{.span = own.statements.at(index).span};
    const Outcome *outcome = judgement.outcome(statement, run);
    if (!outcome) {
        view.refused = index == own.outcomes.size();
        view.message =
            tr("It was not run, because the script ended at line %1.").arg(own.statements.at(own.outcomes.size()).line);
        return view;
    }
    if (!outcome->unrecorded)
        view.seconds = outcome->seconds;
    const auto doubted = std::ranges::find_if(
        outcome->tables, [name = tableInDoubt(row)](const TableImage &image) { return namesAlike(image.name, name); });
    if (doubted != outcome->tables.end())
        showImage(view, *doubted);
    else if (outcome->rows && outcome->rows->columnCount() > 0)
        view.table = outcome->rows;
    else if (!outcome->tables.isEmpty())
        showImage(view, tableNamedIn(own.statements.at(index).text, outcome->tables));
    else if (outcome->rows)
        view.message = tr("The result is empty.");
    else if (outcome->unrecorded)
        view.message = tr("The record does not hold what this statement did.");
    else if (outcome->deferred)
        view.message = tr("Done. Its effect is shown with that of a later statement.");
    else if (!outcome->unseen.isEmpty())
        view.message = u"%1 %2."_s.arg(own.question.label, outcome->unseen);
    else if (index + 1 < own.statements.size())
        view.message = tr("Done. It returns no rows.");
    else
        view.message = whyNoRows(*own.question.system());
    return view;
}

QString whyNoRows(const System &system)
{
    return system.dialect.division == Dialect::Division::Lines
               ? tr("Done, but the last line has no value, so there is nothing to show. End the script with an "
                    "expression, such as the name of its result.")
               : tr("Done. It is not a query, so it returns no rows.");
}

int openingStatement(const Judgement &judgement)
{
    if (const std::optional<int> doubt = judgement.firstInDoubt())
        return *doubt;
    std::optional<int> lastWrite;
    for (int index = int(judgement.statements.size()) - 1; index >= 0; --index) {
        const Outcome *outcome = judgement.outcome(index, judgement.statements[index].run);
        if (outcome && outcome->rows)
            return index;
        if (outcome && outcome->hasEffect() && !lastWrite)
            lastWrite = index;
    }
    return lastWrite.value_or(int(judgement.statements.size()) - 1);
}

} // namespace lineup
