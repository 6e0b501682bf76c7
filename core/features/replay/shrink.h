#pragma once

#include "core/features/replay/requests.h"
#include "core/features/replay/schedule.h"

namespace lineup::replay {

struct Shrunk {
    Schedule schedule;
    bool minimal = false; // no one more request can go; false if the trials ran out
};

// Leaves out of `failing` all the requests that it can, but for the last one and those that it refers to.
using Trial = std::function<QCoro::Task<Result<bool>>(Schedule)>; // whether it still fails
QCoro::Task<Result<Shrunk>> shrink(QList<Call> calls, Schedule failing, Trial stillFails, int mostTrials);

} // namespace lineup::replay
