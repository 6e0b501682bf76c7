#pragma once

#include "core/base/error.h"

#include <QCoroTask>

#include <stop_token>

namespace lineup {

// The relay's first line starts with this, and goes on with the protocol's version and Lineup's. A login script may
// have printed anything before it.
constexpr QByteArrayView relayBanner = "lineup-relay ";

// What SSH runs on a host: it joins standard input and output to the service there, until either has ended.
QCoro::Task<Result<>> relayToService(std::stop_token stop);

} // namespace lineup
