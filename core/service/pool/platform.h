#pragma once

#include "core/service/backend/backend.h"
#include "core/service/pool/settings.h"

namespace lineup {

// How guests run on this host.
struct Platform {
    std::unique_ptr<Backend> backend;
    Settings settings;

    // From the environment, the host and the user's settings.
    static Result<Platform> probe();
};

} // namespace lineup
