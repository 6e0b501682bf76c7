#pragma once

#include "core/service/pool/snapshots.h"
#include "core/service/vm/machine.h"

namespace lineup {

// Waits for a guest that is booting, and starts its engine. Gives the engine's version.
QCoro::Task<Result<QString>> startEngine(std::shared_ptr<Machine> machine, Request request);

// Boots a guest, loads and verifies the dataset, and freezes it into the empty folder of `snapshot`.
QCoro::Task<Result<>> bake(const Platform *platform, System system, Snapshot snapshot, Request request);

} // namespace lineup
