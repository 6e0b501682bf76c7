#pragma once

#include "app/cli/command.h"

namespace lineup::cli {

// Adds the options that settle how a data file is read. They land in `options`, as the importer takes them.
void declareImportOptions(CLI::App *command, QJsonObject &options);

} // namespace lineup::cli
