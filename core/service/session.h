#pragma once

#include "core/service/pool/pool.h"

namespace lineup::service {

// Serves one client until it has gone, or `stop`, and its workspace has been saved or discarded. Owns `socket`.
// Gives whether the client said hello.
QCoro::Task<bool> attend(QIODevice *socket, Result<Pool *> pool, std::stop_token stop);

} // namespace lineup::service
