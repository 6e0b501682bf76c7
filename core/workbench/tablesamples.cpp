#include "core/workbench/tablesamples.h"

#include "core/workbench/languages.h"

#include <QRegularExpression>

namespace lineup {
namespace {

constexpr int maxSampledColumns = 50;

QString looseName(QString name)
{
    return name.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toCaseFolded();
}

template<typename List, typename Name>
auto findNamed(const List &list, const QString &wanted, Name nameOf)
{
    const auto exact = std::ranges::find(list, wanted, nameOf);
    return exact != list.end() ? exact : std::ranges::find(list, looseName(wanted), [&](const auto &entry) {
        return looseName(std::invoke(nameOf, entry));
    });
}

// Where only the case differs and SQL ignores it, the panes get one text, which they can share.
QString spelledInCode(const System &system, const QString &own, const QString &asked)
{
    if (system.language != u"sql")
        return own;
    const QString spelled = spelledName(system, own);
    return spelled == own && own.compare(asked, Qt::CaseInsensitive) == 0 && own == own.toLower() ? asked : spelled;
}

QString stringLiteral(const QString &text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace

const TableSchema *findTable(const QList<TableSchema> &schema, const QString &name)
{
    const auto found = findNamed(schema, name, &TableSchema::name);
    return found == schema.end() ? nullptr : &*found;
}

TableSample TableSample::allRows(const TableSchema &table)
{
    return {u"table-rows"_s, tr("What are all the rows of %1?").arg(table.name), table};
}

QList<TableSample> TableSample::allFor(const TableSchema &table)
{
    QList<TableSample> samples{{u"table-count"_s, tr("How many rows has %1?").arg(table.name), table}, allRows(table)};
    for (int column = 0; column < std::min<qsizetype>(table.columnTypes.size(), maxSampledColumns); ++column) {
        const QString &name = table.columnTypes[column].first;
        samples.append({u"table-values"_s, tr("Which values of %1 are the most common?").arg(name), table, column});
        samples.append({u"table-range"_s, tr("What are the least and the greatest %1?").arg(name), table, column});
    }
    return samples;
}

Result<QString> TableSample::textFor(const System &system, const QList<TableSchema> &schema) const
{
    const Result<QString> pattern = Catalog::sampleText(system, task);
    if (!pattern)
        return fail(tr("%1 has no sample %2, for any table.").arg(system.name, task), tr("Write the query yourself."));
    const TableSchema &own = findTable(schema, table.name) ? *findTable(schema, table.name) : table;
    const QString askedColumn = table.columnTypes.value(column).first;
    const auto found = findNamed(own.columnTypes, askedColumn, &std::pair<QString, QString>::first);
    const QString ownColumn = found == own.columnTypes.end() ? askedColumn : found->first;

    // One pass, so that a name is never taken for a placeholder.
    static const QRegularExpression placeholder(uR"re("(\$?)THE_(TABLE|COLUMN)"|THE_(TABLE|COLUMN))re"_s);
    static const QRegularExpression word(uR"(\A\w+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(*pattern)) {
        const bool isTable = match.captured(0).contains(u"TABLE");
        const QString &name = isTable ? own.name : ownColumn;
        if (match.hasCaptured(3) && system.language != u"sql" && !name.contains(word))
            return fail(tr("%1 cannot spell the name %2.").arg(system.name, name), tr("Write the query yourself."));
        text += pattern->sliced(copied, match.capturedStart() - copied);
        text += match.hasCaptured(3) ? spelledInCode(system, name, isTable ? table.name : askedColumn)
                                     : stringLiteral(match.captured(1) + name);
        copied = match.capturedEnd();
    }
    return text + pattern->sliced(copied);
}

} // namespace lineup
