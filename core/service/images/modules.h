#pragma once

#include "core/base/error.h"

namespace lineup::images {

// The files of the agent's `package` that neither its __main__ nor a Python file in `recipeFolders` imports, directly
// or through others. There are none if one of those files imports in a way that its text does not show.
QStringList unusedModules(const QString &package, const QStringList &recipeFolders);

} // namespace lineup::images
