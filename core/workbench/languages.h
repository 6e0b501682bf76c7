#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

// Systems with the same key can run one text.
QString sharingKey(const System &system);

} // namespace lineup
