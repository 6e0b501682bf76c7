#pragma once

#include "core/base/error.h"

#include <QCoroTask>

#include <stop_token>

namespace lineup::service {

// Owns the pool and serves clients until there is no client and no job left, or with `stay` until it is stopped. It
// saves named workspaces first. If another service runs for this home, it returns false at once.
QCoro::Task<Result<bool>> serve(bool stay, std::stop_token stop);

} // namespace lineup::service
