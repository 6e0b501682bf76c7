#pragma once

#include "core/run/channel.h"
#include "core/sql/shape.h"

// The second runs that settle a verdict.
namespace lineup {

// Of a statement's result. Empty unless it is SQL or a sample.
std::optional<Shape> shapeOf(const Question &question, const Statement &statement, const Outcome &outcome);

// Whether the query leaves the choice or the order of its rows to the engine, as far as its result shows.
bool mayBeOpen(const Question &question, const Statement &statement, const Outcome &outcome);

// The last statement after which an earlier one may answer otherwise, or -1.
qsizetype lastChange(const Run &run);

// Whether asking the run's instance again, now, can show more of that statement's ties.
bool canWitness(const Run &run, qsizetype statement);

// Each call looks further. The outcome says why if it gets no witness; this fails only if the instance does.
QCoro::Task<Result<>> addWitness(Channel *channel, Question question, Statement statement, CompareOptions options,
                                 Outcome *outcome);

// The answer's rows, each with the tie that the witness has in its place.
Result<TablePtr> numbered(const Table &answer, const std::vector<qint32> &ties);

} // namespace lineup
