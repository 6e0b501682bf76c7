#pragma once

#include "core/model/table/value.h"
#include "core/verdict/compare.h"

namespace lineup {

// The rules that two rows need to agree in these columns. Empty if they differ.
std::optional<Rules> compareRows(const Table::Row &left, const Table::Row &right, const QList<int> &columns,
                                 const Tolerance &tolerance);

// An exact number spelled without a fraction or an exponent, or a boolean. No tolerance applies to it.
bool isWhole(const Value &value);

// How far a finite number's tolerance reaches. If two agree, they are no further apart than their two reaches.
double reach(const Value &value, double approximate, const Tolerance &tolerance);

// A finite double in decimal: exactly if it is whole, or else in the fewest digits that read back as it.
std::string spellDouble(double number);

} // namespace lineup
