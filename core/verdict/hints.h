#pragma once

#include "core/verdict/compare.h"
#include "core/verdict/fingerprint.h"

namespace lineup {

// Likely causes of these differences, each once for a column.
QList<Hint> rowHints(const Tables &tables, std::span<const RowPair> differences, const Tolerance &tolerance);

// Likely causes of another order, given the first row whose sort values differ.
QList<Hint> orderHints(const Tables &tables, const CompareOptions &options, qint32 firstBreak);

} // namespace lineup
