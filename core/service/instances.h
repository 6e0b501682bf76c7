#pragma once

#include "core/service/operations.h"

namespace lineup::service {

// Ends the instance and removes its saved state. It needs the instance's turn.
QCoro::Task<> discard(Call call);

} // namespace lineup::service
