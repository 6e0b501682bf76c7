#pragma once

#include "core/base/error.h"
#include "core/model/table/spool.h"

#include <QJsonArray>
#include <QList>
#include <QtEndian>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lineup {

constexpr qint64 maxResultRows = 10'000'000;
constexpr int maxResultColumns = 4096;
constexpr qint64 maxCellBytes = qint64(64) << 20;
constexpr qint64 maxRowBytes = qint64(256) << 20;
constexpr qint64 maxResultBytes = qint64(32) << 30;

enum class Type : quint8 {
    Bool,
    Int,
    Decimal,
    Float,
    Float32,
    Text,
    Bytes,
    Date,
    Timestamp,
    TimestampTz,
    Json,
    Time,
    Interval,
    Uuid,
    Array,
    Struct,
    Map,
    Untyped,
    Mixed, // only of a column: each of its cells has another type
};

// The name in a result file: "timestamptz".
QLatin1StringView typeName(Type type);
std::optional<Type> typeNamed(std::string_view name);

constexpr bool isNumeric(Type type)
{
    return type == Type::Int || type == Type::Decimal || type == Type::Float || type == Type::Float32;
}

constexpr bool isNested(Type type)
{
    return type == Type::Array || type == Type::Struct || type == Type::Map;
}

// A set of types, a bit for each.
using Types = quint32;

template<std::same_as<Type>... Each>
constexpr Types typeSet(Each... types)
{
    return Types((0U | ... | (1U << int(types))));
}

struct Column {
    QString name;
    Type type = Type::Text;
    bool operator==(const Column &) const = default;
};

// From and to [{"name", "type"}].
Result<QList<Column>> columnsFromJson(const QJsonArray &json);
QJsonArray columnsToJson(const QList<Column> &columns);

// A value as the engine spelled it, in UTF-8. It points into its table.
struct Cell {
    std::string_view text;
    Type type = Type::Text;
    bool null = false;

    [[nodiscard]] QString toString() const { return QString::fromUtf8(text.data(), qsizetype(text.size())); }
};

// A whole result. It never changes, so any thread may read it.
//
// A row is one record: where each cell ends, then the cells' text. Rows are paired in any order, and this way reading
// one costs a cache miss or two, not one for each column.
class Table
{
public:
    // A view of one record.
    class Row
    {
    public:
        Cell operator[](int column) const
        {
            const quint32 begin = column == 0 ? 0 : end(column - 1) >> 1;
            const quint32 packed = end(column);
            Cell cell{{m_text + begin, (packed >> 1) - begin}, m_columns[column].type, bool(packed & 1)};
            if (cell.type == Type::Mixed && !cell.null) {
                cell.type = Type(cell.text.front());
                cell.text.remove_prefix(1);
            }
            return cell;
        }

    private:
        friend class Table;
        // Twice the offset, plus 1 for NULL.
        [[nodiscard]] quint32 end(int column) const
        {
            return m_wide ? qFromUnaligned<quint32>(m_ends + 4 * column) : qFromUnaligned<quint16>(m_ends + 2 * column);
        }

        const Column *m_columns = nullptr;
        const char *m_ends = nullptr;
        const char *m_text = nullptr;
        bool m_wide = false;
    };

    [[nodiscard]] const QList<Column> &columns() const { return m_columns; }
    [[nodiscard]] int columnCount() const { return int(m_columns.size()); }
    [[nodiscard]] qint64 rowCount() const { return m_rowCount; }
    // The types of the column's cells, leaving out NULLs.
    [[nodiscard]] Types typesIn(int column) const { return m_types[column]; }
    // The fetch stopped at a limit, and the engine had more rows.
    [[nodiscard]] bool truncated() const { return m_truncated; }
    [[nodiscard]] qint64 byteSize() const { return m_records.size() + m_starts.size(); }
    [[nodiscard]] bool onDisk() const { return m_records.onDisk(); }

    [[nodiscard]] Row row(qint64 index) const
    {
        const auto start = qFromUnaligned<quint64>(m_starts.data() + 8 * index);
        Row row;
        row.m_columns = m_columns.constData();
        row.m_wide = start & 1;
        row.m_ends = m_records.data() + (start >> 1);
        row.m_text = row.m_ends + m_columns.size() * (row.m_wide ? 4 : 2);
        return row;
    }
    [[nodiscard]] Cell cell(qint64 rowIndex, int column) const { return row(rowIndex)[column]; }

private:
    friend class TableBuilder;
    Table(QList<Column> columns, qsizetype memoryBytes);

    QList<Column> m_columns;
    std::vector<Types> m_types;
    Spool m_records;
    Spool m_starts; // for each row, twice its offset, plus 1 if its ends take 4 bytes each and not 2
    qint64 m_rowCount = 0;
    bool m_truncated = false;
};

using TablePtr = std::shared_ptr<const Table>;

// Makes a table cell by cell, and holds it to the limits above.
class TableBuilder
{
public:
    static constexpr qsizetype defaultMemoryBytes = 256 << 20;

    explicit TableBuilder(QList<Column> columns, qsizetype memoryBytes = defaultMemoryBytes);

    [[nodiscard]] const QList<Column> &columns() const { return m_table->columns(); }
    [[nodiscard]] qint64 rowCount() const { return m_table->rowCount(); }

    // The cell's type counts only in a mixed column.
    void add(const Cell &cell);
    // The error does not name the row, which is rowCount() + 1.
    Result<> endRow();
    // Call it once.
    Result<TablePtr> finish(bool truncated = false);

private:
    std::shared_ptr<Table> m_table;
    std::vector<quint32> m_ends;
    std::string m_text;
    std::string m_header;
    bool m_oversized = false;
};

// Makes a table from rows in the format of docs/protocol.md. Its input comes from a guest and is not trusted.
class RowDecoder
{
public:
    static Result<RowDecoder> create(const QJsonArray &columns);

    // The bytes may be cut anywhere. After an error, the decoder is of no more use.
    Result<> feed(QByteArrayView bytes);
    Result<TablePtr> finish(bool truncated);

private:
    explicit RowDecoder(QList<Column> columns);
    Result<> decodeLine(std::string_view line);
    Result<> decodeCell(std::string_view text, qsizetype column);
    [[nodiscard]] std::unexpected<Error> inRow(Error error) const;

    TableBuilder m_builder;
    std::string m_partialLine;
    std::string m_unescaped;
};

} // namespace lineup
