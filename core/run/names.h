#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

// The name of a table or column as a query must spell it.
QString spelledName(const System &system, const QString &name);

} // namespace lineup
