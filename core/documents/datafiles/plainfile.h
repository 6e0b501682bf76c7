#pragma once

#include "core/model/table/table.h"

#include <stop_token>

namespace lineup {

// Reads a delimited file by the layout and the types that the importer found in its first rows, and checks each value.
// The table is null if any row needs more than that, so that the importer must read the file itself.
Result<TablePtr> readPlainFile(std::string_view text, const QJsonObject &description, const std::stop_token &stop);

} // namespace lineup
