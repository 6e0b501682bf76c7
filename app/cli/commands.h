#pragma once

#include "app/cli/command.h"

// Each is defined in the file of its name in commands/.
namespace lineup::cli {

} // namespace lineup::cli
