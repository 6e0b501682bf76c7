#pragma once

#include "core/model/table/nested.h"
#include "core/verdict/compare.h"

namespace lineup {

// The rules that two trees need to agree, with those for cells applied to their leaves. Empty if they differ.
std::optional<Rules> compareNested(const Nested &left, const Nested &right, const Tolerance &tolerance);

} // namespace lineup
