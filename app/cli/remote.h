#pragma once

#include "app/cli/command.h"
#include "core/client/hosts.h"

namespace lineup::cli {

void declareRemoteOptions(CLI::App *command, QString &host, RemoteOptions &options);

// Makes `host` the client's own. Its questions are asked on the terminal, and its link's state goes to standard error.
void useTerminal(Hosts &hosts, const QString &host, RemoteOptions options);

} // namespace lineup::cli
