#pragma once

#include "core/model/catalog/catalog.h"

// Writes the folder of a user's new system, which works as it is. Each function returns that folder.
namespace lineup::scaffold {

// A copy of the family's example, to be changed into an adapter for another engine.
Result<QString> fromFamily(const Catalog &catalog, const QString &id, const QString &family);

// Another version of a system, which shares its recipe, adapter and samples.
Result<QString> fromSystem(const Catalog &catalog, const QString &id, const QString &parentId, const QString &version);

} // namespace lineup::scaffold
