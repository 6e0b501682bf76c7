#include "core/model/table/table.h"

#include <QJsonObject>

#include <array>

namespace lineup {
namespace {

constexpr std::array<std::string_view, 19> typeNames{
    "bool", "int",  "decimal",  "float", "float32", "text",   "bytes", "date",    "timestamp", "timestamptz",
    "json", "time", "interval", "uuid",  "array",   "struct", "map",   "untyped", "mixed"};

template<typename Width>
void packEnds(const std::vector<quint32> &ends, std::string &header)
{
    header.resize(ends.size() * sizeof(Width));
    for (size_t i = 0; i < ends.size(); ++i)
        qToUnaligned(Width(ends[i]), header.data() + i * sizeof(Width));
}

} // namespace

QLatin1StringView typeName(Type type)
{
    const std::string_view name = typeNames.at(size_t(type));
    return {name.data(), qsizetype(name.size())};
}

std::optional<Type> typeNamed(std::string_view name)
{
    const auto *found = std::ranges::find(typeNames, name);
    return found == typeNames.end() ? std::nullopt : std::optional(Type(found - typeNames.begin()));
}

Result<QList<Column>> columnsFromJson(const QJsonArray &json)
{
    if (json.size() > maxResultColumns)
        return fail(tr("The result has %1 columns, and the limit is %2.").arg(json.size()).arg(maxResultColumns),
                    tr("Select fewer columns."));
    QList<Column> columns;
    for (const QJsonValue &entry : json) {
        const QJsonValue name = entry[u"name"];
        const std::optional<Type> type = typeNamed(entry[u"type"].toString().toStdString());
        if (!name.isString() || !type) {
            QStringList known;
            for (size_t i = 0; i < typeNames.size(); ++i)
                known << typeName(Type(i));
            const QString number = QString::number(columns.size() + 1);
            return fail(
                name.isString()
                    ? tr("Column %1 has the unknown type \"%2\".").arg(number, entry[u"type"].toString().left(40))
                    : tr("Column %1 has no name.").arg(number),
                tr("A column is {\"name\", \"type\"}, and the types are %1.").arg(known.join(u", ")));
        }
        columns.append({name.toString(), *type});
    }
    return columns;
}

QJsonArray columnsToJson(const QList<Column> &columns)
{
    QJsonArray json;
    for (const Column &column : columns)
        json.append(QJsonObject{{u"name"_s, column.name}, {u"type"_s, typeName(column.type)}});
    return json;
}

Table::Table(QList<Column> columns, qsizetype memoryBytes)
    : m_columns(std::move(columns)), m_types(m_columns.size()), m_records(memoryBytes), m_starts(memoryBytes)
{
}

TableBuilder::TableBuilder(QList<Column> columns, qsizetype memoryBytes)
    : m_table(new Table(std::move(columns), memoryBytes))
{
}

void TableBuilder::add(const Cell &cell)
{
    const auto column = qsizetype(m_ends.size());
    if (qint64(cell.text.size()) > maxCellBytes || qint64(m_text.size() + cell.text.size()) > maxRowBytes) {
        m_oversized = true;
    } else if (!cell.null && column < columns().size()) {
        const Type declared = columns()[column].type;
        if (declared == Type::Mixed)
            m_text += char(cell.type);
        m_table->m_types[column] |= typeSet(declared == Type::Mixed ? cell.type : declared);
        m_text += cell.text;
    }
    m_ends.push_back(quint32(m_text.size() << 1 | size_t(cell.null)));
}

Result<> TableBuilder::endRow()
{
    if (qsizetype(m_ends.size()) != columns().size())
        return fail(
            tr("The number of cells is %1, but that of columns is %2.").arg(m_ends.size()).arg(columns().size()));
    if (m_oversized)
        return fail(tr("A cell may have %1 MiB and a row %2 MiB, and this is more.")
                        .arg(maxCellBytes >> 20)
                        .arg(maxRowBytes >> 20),
                    tr("Select a part or a hash of the long value."));
    if (rowCount() == maxResultRows || m_table->byteSize() > maxResultBytes)
        return fail(
            tr("A result may have %1 rows and %2 GiB, and this is more.").arg(maxResultRows).arg(maxResultBytes >> 30),
            tr("Ask for fewer rows or columns."));

    const bool wide = m_text.size() >= 1 << 15;
    wide ? packEnds<quint32>(m_ends, m_header) : packEnds<quint16>(m_ends, m_header);
    const quint64 start = quint64(m_table->m_records.size()) << 1 | quint64(wide);
    LINEUP_TRY(m_table->m_starts.append({reinterpret_cast<const char *>(&start), sizeof start}));
    LINEUP_TRY(m_table->m_records.append(m_header));
    LINEUP_TRY(m_table->m_records.append(m_text));
    ++m_table->m_rowCount;
    m_ends.clear();
    m_text.clear();
    return {};
}

Result<TablePtr> TableBuilder::finish(bool truncated)
{
    LINEUP_TRY(m_table->m_records.seal());
    LINEUP_TRY(m_table->m_starts.seal());
    m_table->m_truncated = truncated;
    return m_table;
}

} // namespace lineup
