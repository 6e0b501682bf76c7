#pragma once

#include "app/cli/command.h"
#include "core/run/runner.h"

// What `diff` and `compare` share.
namespace lineup::cli {

void declareCompareOptions(CLI::App *command, CompareOptions &options);

Exit exitFor(Verdict verdict);

// The verdict, its rules, the first differences and the hints. Notes are left to the caller.
void printComparison(const Pairing &pairing, const QString &leftLabel, const QString &rightLabel);

} // namespace lineup::cli
