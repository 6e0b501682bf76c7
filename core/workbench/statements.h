#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

// The statement that a caret at `position` is in, or has just ended on its line. In a language without semicolons, the
// paragraph between empty lines. Empty if there is none.
QString statementAt(const System &system, const QString &text, qsizetype position);

} // namespace lineup
