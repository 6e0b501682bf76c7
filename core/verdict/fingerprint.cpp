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
    // A whole number or a boolean must be met exactly, so it takes a fraction on both sides.
    const auto tolerant = [](Types one, Types other) {
        return (one & (floats | decimals)) && (other & (floats | decimals | texts));
    };
    if (tolerant(left, right) || tolerant(right, left))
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

} // namespace

ColumnPlan::ColumnPlan(const Tables &tables)
{
    for (int column = 0; column < tables[Left]->columnCount(); ++column) {
        const Types left = tables[Left]->typesIn(column);
        const Types right = tables[Right]->typesIn(column);
        entries.push_back({modeFor(left, right), ((left | right) & typeSet(Type::Json)) != 0});
        all << column;
        if (entries.back().mode != Mode::Plain)
            ruled << column;
        if (entries.back().mode == Mode::Tolerant)
            tolerant << column;
    }
}

Value underlyingValue(const Value &value, const ColumnPlan::Entry &entry)
{
    if (value.kind != Kind::Text && value.kind != Kind::Json && value.kind != Kind::Opaque)
        return value;
    // JSON may have white space around a number.
    const Value held = Value::heldIn(entry.json ? std::string_view(QByteArrayView(value.text).trimmed()) : value.text);
    return held.kind == Kind::Text ? Value::of({value.text, Type::Text}) : held;
}

void Fingerprinter::addCoarse(const Value &value, const ColumnPlan::Entry &entry)
{
    if (value.kind == Kind::Text || value.kind == Kind::Json || value.kind == Kind::Opaque) {
        const Value held = underlyingValue(value, entry);
        if (held.kind != Kind::Text)
            addCoarse(held, entry);
        else if (!entry.json || !m_coarse.addJson(held.text, Canonical::Keys::Sorted))
            m_coarse.addValue(held);
    } else if (value.isTime()) {
        m_coarse.addPlain('@');
        m_coarse.addPlain(value.moment.seconds);
        m_coarse.addText('.', value.moment.fraction);
    } else if (!value.isNumber() && value.kind != Kind::Bool) {
        m_coarse.addValue(value);
    } else if (!std::isfinite(value.number)) {
        m_coarse.addPlain(std::isnan(value.number) ? 'N' : value.number > 0 ? '>' : '<');
    } else if (entry.mode == Mode::Tolerant) {
        m_coarse.addPlain('#');
    } else if (value.kind == Kind::Exact) {
        m_coarse.addDecimal(value.decimal);
    } else {
        m_coarse.addDecimal(*Decimal::parse(spellDouble(value.number)));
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
            addCoarse(value, entry);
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
            addCoarse(value, {Mode::Loose, entry.json});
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
