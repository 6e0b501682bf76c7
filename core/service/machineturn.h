#pragma once

#include "core/base/async.h"
#include "core/base/error.h"
#include "core/base/progress.h"

namespace lineup::service {

// The turn to measure, among the services of all the accounts of this machine.
QCoro::Task<Result<Gate::Pass>> takeMachineTurn(Request request);

} // namespace lineup::service
