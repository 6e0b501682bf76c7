#pragma once

#include "core/service/operations.h"

namespace lineup::service {

// Runs a benchmark for a client on another machine, in a process that is a client of this service. What it prints
// waits here for as long as the link is down.
Reply runBench(Call call);

} // namespace lineup::service
