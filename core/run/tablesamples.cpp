#include "core/run/tablesamples.h"

#include "core/run/names.h"

#include <QRegularExpression>

namespace lineup {
namespace {

constexpr int maxSampledColumns = 50;
constexpr int commonValues = 10; // the limit in the texts of table-values

template<typename List, typename Name>
auto findNamed(const List &list, const QString &wanted, Name nameOf)
{
    const auto findBy = [&](auto same) {
        return std::ranges::find_if(list, [&](const auto &entry) { return same(std::invoke(nameOf, entry), wanted); });
    };
    auto found = findBy(std::equal_to());
    if (found == list.end())
        found = findBy([](const QString &one, const QString &other) { return one.toLower() == other.toLower(); });
    return found != list.end() ? found : findBy(namesAlike);
}

// A column with a name that the engine keeps for itself, such as _id, is stored with a number.
QString nameIn(const TableSchema &own, const TableSchema &asked, const QString &column)
{
    constexpr auto nameOf = &ColumnSchema::name;
    // Of names that an engine may have to make the same, such as a.b and a_b, only the place tells which is which.
    const QList<ColumnSchema> &columns = asked.columnTypes;
    const auto isAlike = [&](const ColumnSchema &other) { return namesAlike(other.name, column); };
    const auto isKept = [&](const ColumnSchema &each) {
        return !isAlike(each) || std::ranges::contains(own.columnTypes, each.name, nameOf);
    };
    if (std::ranges::count_if(columns, isAlike) > 1 && !std::ranges::all_of(columns, isKept) &&
        own.columnTypes.size() == columns.size())
        return own.columnTypes[std::ranges::find(columns, column, nameOf) - columns.begin()].name;
    const QString numbered = column + u'2';
    if (std::ranges::contains(own.columnTypes, numbered, nameOf) &&
        findNamed(asked.columnTypes, numbered, nameOf) == asked.columnTypes.end())
        return numbered;
    const auto found = findNamed(own.columnTypes, column, nameOf);
    return found == own.columnTypes.end() ? column : found->name;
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
    if (const auto found = findNamed(schema, name, &TableSchema::name); found != schema.end())
        return &*found;
    // Some engines take only ASCII. Where that made two names the same, one has a number, and neither can be told.
    static const QRegularExpression other(uR"(\W)"_s);
    const QString plain = QString(name).replace(other, u"_"_s).toLower();
    const auto named = [&](const QString &wanted) {
        return std::ranges::find(schema, wanted, [](const TableSchema &table) { return table.name.toLower(); });
    };
    return named(plain) != schema.end() && named(plain + u'2') == schema.end() ? &*named(plain) : nullptr;
}

TableSample TableSample::allRows(const TableSchema &table)
{
    return {u"table-rows"_s, tr("What are all the rows of %1?").arg(table.name), table};
}

QList<TableSample> TableSample::allFor(const TableSchema &table)
{
    QList<TableSample> samples{{u"table-count"_s, tr("How many rows has %1?").arg(table.name), table}, allRows(table)};
    for (int column = 0; column < std::min<qsizetype>(table.columnTypes.size(), maxSampledColumns); ++column) {
        const auto &[name, type] = table.columnTypes[column];
        samples.append({u"table-values"_s, tr("Which values of %1 are the most common?").arg(name), table, column});
        if (!type.startsWith(u"bool"_s, Qt::CaseInsensitive))
            samples.append({u"table-range"_s, tr("What are the least and the greatest %1?").arg(name), table, column});
    }
    return samples;
}

CompareOptions TableSample::compareOptions(const Table &answer) const
{
    if (task != u"table-values")
        return {};
    return {.orderBy = {1}, .limited = answer.rowCount() == commonValues};
}

Result<QString> TableSample::textFor(const System &system, const QList<TableSchema> &schema) const
{
    const Result<QString> pattern = Catalog::sampleText(system, task);
    if (!pattern)
        return fail(tr("%1 has no sample %2, for any table.").arg(system.name, task), tr("Write the query yourself."));
    const TableSchema &own = findTable(schema, table.name) ? *findTable(schema, table.name) : table;
    const QString askedColumn = table.columnTypes.value(column).name;
    const QString ownColumn = nameIn(own, table, askedColumn);

    // One pass, so that a name is never taken for a placeholder.
    static const QRegularExpression placeholder(
        uR"re("(\$?)THE_(TABLE|COLUMN)"|`THE_(TABLE|COLUMN)`|THE_(TABLE|COLUMN))re"_s);
    static const QRegularExpression word(uR"(\A\w+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(*pattern)) {
        const bool isTable = match.captured(0).contains(u"TABLE");
        const QString &name = isTable ? own.name : ownColumn;
        text += pattern->sliced(copied, match.capturedStart() - copied);
        if (match.hasCaptured(2))
            text += stringLiteral(match.captured(1) + name);
        else if (match.hasCaptured(3))
            text += u'`' + QString(name).replace(u'`', u"``"_s) + u'`';
        else if (system.language == u"sql" || name.contains(word))
            text += spelledInCode(system, name, isTable ? table.name : askedColumn);
        else
            return fail(tr("%1 cannot spell the name %2.").arg(system.name, name), tr("Write the query yourself."));
        copied = match.capturedEnd();
    }
    return text + pattern->sliced(copied);
}

} // namespace lineup
