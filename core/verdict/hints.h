#pragma once

#include "core/verdict/compare.h"
#include "core/verdict/fingerprint.h"

// A hint's text here is the clause that follows the column's name.
namespace lineup {

// Likely causes of these differences, each once for a column. What could be chance must explain half of a column's.
QList<Hint> rowHints(const Tables &tables, std::span<const RowPair> differences, const Tolerance &tolerance);

// Likely causes of another order, given the first row whose sort values differ.
QList<Hint> orderHints(const Tables &tables, const CompareOptions &options, qint32 firstBreak);

} // namespace lineup
