#pragma once

#include "core/service/operations.h"

// Who may work when: a measurement's turn on the whole pool, and a script's reservation of one instance.
namespace lineup::service {

// As Pool::use(), but a call that carries the instance's reservation does not wait for its turn.
QCoro::Task<Result<Gate::Pass>> use(Call call, QString reservation = {});
// The same, for work that loads the engine. For the client that measures, it pauses the other guests. Other clients
// wait for the measurement, unless their script has begun.
QCoro::Task<Result<Gate::Pass>> useForWork(Call call, QString reservation = {});

} // namespace lineup::service
