#pragma once

#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/run/runner.h"

// What the commands that give verdicts share.
namespace lineup::cli {

void declareCompareOptions(CLI::App *command, CompareOptions &options);

// The tolerance and strictness alone.
void declareRules(CLI::App *command, CompareOptions &options);

// Shows the preparation of each system, until it has answered.
Watcher watcherFor(ProgressDisplay &display, const Context &context);

Exit exitFor(Verdict verdict);

// The verdict, its rules, the first differences and the hints. Notes are left to the caller.
void printComparison(const Pairing &pairing, const QString &leftLabel, const QString &rightLabel);

} // namespace lineup::cli
