#pragma once

#include "core/documents/records/record.h"

namespace lineup {

// Prepares a step's systems and runs it as a presentation would. It fails unless each answers as recorded, in time.
QCoro::Task<Result<QString>> rehearse(Client *client, Record step, Request request);

} // namespace lineup
