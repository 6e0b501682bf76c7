#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

// The name of a table or column as a query must spell it.
QString spelledName(const System &system, const QString &name);
// In SQL's quotes, whether it needs them or not.
QString quotedName(const System &system, const QString &name);
// Systems change a name's case and punctuation as they must.
bool namesAlike(const QString &one, const QString &other);

} // namespace lineup
