#pragma once

#include "core/model/table/table.h"

// Cells on one line for people, so that two that differ never look the same.
namespace lineup {

// NULL, '', 'NULL' and 'padded  ' are told apart, and what cannot be seen is spelled out: \t, \n, \u{200b}.
// Past `maxLength` characters it ends in an ellipsis.
QString visibleText(const Cell &cell, qsizetype maxLength);

// The same for a cell that differs from `other`. It starts near the first difference if that lies too far in, and
// names the type if only that differs.
QString visibleDifference(const Cell &cell, const Cell &other, qsizetype maxLength);

} // namespace lineup
