#pragma once

#include "app/cli/command.h"

namespace lineup::cli {

struct WorkbookCheck {
    QString path;
    bool asRecorded = false;
    bool settle = false;
    bool oneAtATime = false;
};

// Runs the steps in order, on the same instances, and prints how each stands.
QCoro::Task<Result<Exit>> checkWorkbook(WorkbookCheck check, Context context);

} // namespace lineup::cli
