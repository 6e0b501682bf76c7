#include "core/verdict/fingerprint.h"

#include "core/verdict/cells.h"

#include <cmath>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lineup {
namespace {

using Kind = Value::Kind;
using Mode = ColumnPlan::Mode;

Mode modeFor(Types left, Types right)
{
    constexpr Types texts = typeSet(Type::Text, Type::Untyped);
    constexpr Types floats = typeSet(Type::Float, Type::Float32);
    constexpr Types decimals = typeSet(Type::Decimal);
    constexpr Types json = typeSet(Type::Json);
    // A whole number or a boolean must be met exactly, so it takes a fraction on both sides.
    const auto tolerant = [](Types one, Types other) {
        return (one & (floats | decimals)) && (other & (floats | decimals | texts | json));
    };
    if (tolerant(left, right) || tolerant(right, left) || ColumnPlan::Entry{.types = left | right}.hasNested())
        return Mode::Tolerant;
    const Types all = left | right;
    const bool alike =
        (all & ~texts) == 0 || (all & ~typeSet(Type::Int, Type::Decimal)) == 0 ||
        (std::has_single_bit(all) && !(all & typeSet(Type::Json, Type::Date))); // a date may be spelled as its midnight
    return alike || left == 0 || right == 0 ? Mode::Plain : Mode::Loose;
}

XXH128_hash_t hash128(const Canonical &canonical)
{
    return XXH3_128bits(canonical.bytes().data(), canonical.bytes().size());
}

quint64 hash64(const Canonical &canonical)
{
    return XXH3_64bits(canonical.bytes().data(), canonical.bytes().size());
}

KeyedRow keyed(XXH128_hash_t hash, qint32 row)
{
    return {hash.low64, quint32(hash.high64), row};
}

bool mayHoldAnother(const Value &value)
{
    return value.kind == Kind::Text || value.kind == Kind::Json || value.kind == Kind::Opaque;
}

std::optional<Nested> treeIn(const Value &value, const ColumnPlan::Entry &entry)
{
    const bool may = value.kind == Kind::Nested || (value.kind == Kind::Text && entry.hasJson());
    return may ? Nested::parse({value.text, value.type}) : std::nullopt;
}

void forEachNumberIn(const Nested &node, const ColumnPlan::Entry &entry,
                     const std::function<void(const Value &)> &visit)
{
    if (node.shape == Nested::Shape::Leaf)
        forEachNumber(Value::of(node.cell()), entry, visit);
    for (const Nested &item : node.items)
        forEachNumberIn(node.shape == Nested::Shape::Map ? item.items.back() : item, entry, visit);
}

void addCoarse(Canonical &out, const Value &value, const ColumnPlan::Entry &entry);

// Structs, rows and maps may agree with each other, in any order and without their names.
void addCoarse(Canonical &out, const Nested &node, const ColumnPlan::Entry &entry)
{
    if (node.shape == Nested::Shape::Leaf) {
        addCoarse(out, Value::of(node.cell()), entry);
        return;
    }
    quint64 sum = node.shape == Nested::Shape::Array;
    Canonical one;
    for (const auto &[index, item] : std::views::enumerate(node.items)) {
        one.clear();
        one.addPlain(node.shape == Nested::Shape::Array ? index : -1);
        one.addText('k', entry.hasNested() ? std::string_view() : item.name);
        addCoarse(one, node.shape == Nested::Shape::Map ? item.items.back() : item, entry);
        sum += hash64(one);
    }
    out.addPlain('{');
    out.addPlain(sum);
}

void addCoarse(Canonical &out, const Value &given, const ColumnPlan::Entry &entry)
{
    const Value value = underlyingValue(given, entry);
    if (const std::optional<Nested> tree = treeIn(value, entry)) {
        addCoarse(out, *tree, entry);
    } else if (value.isTime()) {
        out.addPlain('@');
        out.addPlain(value.moment.seconds);
        out.addText('.', value.moment.fraction);
    } else if (value.isDuration()) {
        out.addPlain(':');
        out.addPlain(value.duration);
    } else if (!value.isNumber() && value.kind != Kind::Bool) {
        out.addValue(value);
    } else if (!std::isfinite(value.number)) {
        out.addPlain(std::isnan(value.number) ? 'N' : value.number > 0 ? '>' : '<');
    } else if (entry.mode == Mode::Tolerant) {
        out.addPlain('#');
    } else if (value.kind == Kind::Exact) {
        out.addDecimal(value.decimal);
    } else {
        out.addDecimal(*Decimal::parse(spellDouble(value.number)));
    }
}

} // namespace

ColumnPlan::ColumnPlan(const Tables &tables)
{
    for (int column = 0; column < tables[Left]->columnCount(); ++column) {
        const Types left = tables[Left]->typesIn(column);
        const Types right = tables[Right]->typesIn(column);
        entries.push_back({modeFor(left, right), left | right});
        all << column;
        if (entries.back().mode != Mode::Plain)
            ruled << column;
        if (entries.back().mode == Mode::Tolerant)
            tolerant << column;
    }
}

Value underlyingValue(const Value &value, const ColumnPlan::Entry &entry)
{
    if (!mayHoldAnother(value))
        return value;
    // JSON may have white space around a number.
    const Value held =
        Value::heldIn(entry.hasJson() ? std::string_view(QByteArrayView(value.text).trimmed()) : value.text);
    if (held.kind != Kind::Text)
        return held;
    if (entry.hasNested() || entry.types & typeSet(Type::Time, Type::Interval, Type::Uuid)) {
        for (const Type type : {Type::Interval, Type::Uuid}) {
            if (const Value typed = Value::of({value.text, type}); typed.kind != Kind::Opaque)
                return typed;
        }
    }
    if (entry.hasJson() && isWellSpelled({value.text, Type::Bool}))
        return Value::of({value.text, Type::Bool});
    return Value::of({value.text, Type::Text});
}

void forEachNumber(const Value &value, const ColumnPlan::Entry &entry, const std::function<void(const Value &)> &visit)
{
    const Value held = underlyingValue(value, entry);
    if (held.isNumber() || held.kind == Kind::Bool) {
        visit(held);
    } else if (const std::optional<Nested> tree = treeIn(held, entry)) {
        forEachNumberIn(*tree, entry, visit);
    }
}

Fingerprinter::Prints Fingerprinter::of(const Table &table, qint32 row, qint32 group)
{
    m_plain.clear();
    m_ruled.clear();
    m_coarse.clear();
    m_plain.addPlain(group);
    const Table::Row cells = table.row(row);
    int column = 0;
    for (const ColumnPlan::Entry &entry : m_plan.entries) {
        const Value value = Value::of(cells[column++]);
        if (entry.mode == Mode::Plain) {
            m_plain.addValue(value);
        } else {
            m_ruled.addValue(value);
            addCoarse(m_coarse, value, entry);
        }
    }
    const XXH128_hash_t plain = hash128(m_plain);
    if (m_plan.ruled.isEmpty())
        return {keyed(plain, row), plain.low64};
    m_ruled.addPlain(plain);
    m_coarse.addPlain(plain);
    return {keyed(hash128(m_ruled), row), hash64(m_coarse)};
}

KeyedRow Fingerprinter::ofColumns(const Table &table, qint32 row, const QList<int> &columns)
{
    m_coarse.clear();
    const Table::Row cells = table.row(row);
    for (const int column : columns) {
        const Value value = Value::of(cells[column]);
        const ColumnPlan::Entry &entry = m_plan.entries[column];
        if (entry.mode == Mode::Plain)
            m_coarse.addValue(value);
        else
            addCoarse(m_coarse, value, {Mode::Loose, entry.types});
    }
    return keyed(hash128(m_coarse), row);
}

quint64 Fingerprinter::ofSpelling(const Table::Row &row, const QList<int> &columns)
{
    m_plain.clear();
    for (const int column : columns) {
        const Cell cell = row[column];
        m_plain.addText(char(cell.null ? Type::Mixed : cell.type), cell.text);
    }
    return hash64(m_plain);
}

} // namespace lineup
