#pragma once

#include "core/base/async.h"
#include "core/base/error.h"

#include <QLocalSocket>

namespace lineup {

// Gives whether the service has answered. One that was just ending closes the socket instead.
using Greeter = std::function<QCoro::Task<Result<bool>>(std::unique_ptr<QLocalSocket>, QDeadlineTimer)>;

// Connects to this machine's service until `greet` is answered, and starts the service if none is running.
QCoro::Task<Result<>> reachService(QString socketSuffix, Greeter greet, std::stop_token stop);

} // namespace lineup
