#pragma once

#include "core/run/runner.h"
#include "core/sql/shape.h"

// The steps of judge(). They block.
namespace lineup {

// Empty if the run has no result, or nothing is known of its order.
std::optional<Shape> shapeOf(const Run &run);

// Compares the pairing's tables under its options.
Result<> compareTables(Pairing &pairing, const std::stop_token &stop);

// Works out the verdict, the groups and the baseline from the pairings.
void conclude(Judgement &judgement);

Result<Judgement> judgeNow(QList<Run> runs, JudgeOptions options = {}, const std::stop_token &stop = {});

} // namespace lineup
