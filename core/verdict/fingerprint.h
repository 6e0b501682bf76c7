#pragma once

#include "core/verdict/buckets.h"
#include "core/verdict/canonical.h"

namespace lineup {

using Tables = Both<const Table *>;

// What can happen in each column, given the types of its cells on both sides.
struct ColumnPlan {
    enum class Mode : quint8 {
        Plain,    // cells agree only if they are identical
        Loose,    // a rule may apply, but numbers must be equal
        Tolerant, // numbers may agree without being equal
    };
    struct Entry {
        Mode mode = Mode::Plain;
        Types types = 0; // of both sides, which a text may have to be read as

        [[nodiscard]] bool hasNested() const { return types & typeSet(Type::Array, Type::Struct, Type::Map); }
        [[nodiscard]] bool hasJson() const { return hasNested() || types & typeSet(Type::Json); }
    };

    explicit ColumnPlan(const Tables &tables);

    std::vector<Entry> entries;
    QList<int> all;
    QList<int> ruled; // loose or tolerant
    QList<int> tolerant;
};

// The number or time in a cell, also where it is a text or JSON that holds one.
Value underlyingValue(const Value &value, const ColumnPlan::Entry &entry);

// Each number in a cell, at any depth.
void forEachNumber(const Value &value, const ColumnPlan::Entry &entry, const std::function<void(const Value &)> &visit);

// Hashes rows. One thread uses it at a time.
class Fingerprinter
{
public:
    explicit Fingerprinter(const ColumnPlan &plan) : m_plan(plan) {}

    struct Prints {
        KeyedRow exact; // the same for identical rows
        quint64 coarse; // the same for all rows that agree, and for those that differ only in tolerant numbers
    };
    // Rows of different groups get different prints.
    Prints of(const Table &table, qint32 row, qint32 group);

    // The same where these columns hold equal values, of whatever types.
    KeyedRow ofColumns(const Table &table, qint32 row, const QList<int> &columns);

    // The same where these columns are spelled alike.
    quint64 ofSpelling(const Table::Row &row, const QList<int> &columns);

private:
    const ColumnPlan &m_plan;
    Canonical m_plain;
    Canonical m_ruled;
    Canonical m_coarse;
};

} // namespace lineup
