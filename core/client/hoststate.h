#pragma once

#include "core/base/error.h"
#include "core/client/ssh/prompt.h"

namespace lineup {

// How a client reaches other machines.
struct RemoteOptions {
    QString configFile; // in the place of ~/.ssh/config
    QString program;    // `lineup` on the host, where it is neither installed by Lineup nor on PATH
    ssh::Prompter prompter;
    std::chrono::seconds patience{60}; // how long a lost link is tried again, and the host keeps the session
};

struct HostState {
    enum class Phase { Unconnected, Connecting, Installing, Connected, Lost, Failed };

    Phase phase = Phase::Unconnected;
    QString detail; // why it is lost or has failed, or how far the installation is
};

} // namespace lineup
