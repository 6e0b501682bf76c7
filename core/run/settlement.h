#pragma once

#include "core/run/judge.h"

// What settle() asks again, and what it makes of the answers. These steps block, and run no query.
namespace lineup {

enum class Attempt {
    WiderLimit, // shows the whole of each tie that was cut, and relies on no order among its rows
    TieBreaker, // sorts by every column, for ties that are too large, or whose key is hidden
};

// The texts to run, by run.
QMap<int, QString> textsToSettle(const Judgement &judgement, Attempt attempt);

// Replaces the verdicts that these results decide.
Result<Judgement> applySettlement(Judgement judgement, Attempt attempt, const QMap<int, TablePtr> &results,
                                  const std::stop_token &stop = {});

} // namespace lineup
