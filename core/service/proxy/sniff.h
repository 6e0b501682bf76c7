#pragma once

#include "core/base/error.h"

#include <optional>

namespace lineup::proxy {

// The host that a connection's first bytes ask for: HTTP's Host header, or the server name in a TLS ClientHello.
// Empty while more bytes are needed. The bytes come from a guest.
Result<std::optional<QString>> requestedHost(QByteArrayView head);

} // namespace lineup::proxy
