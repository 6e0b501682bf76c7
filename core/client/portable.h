#pragma once

#include "core/client/ssh/tunnel.h"

// Lineup on another machine: where it is found, and how it gets there.
namespace lineup::portable {

constexpr QLatin1StringView folder(".local/lib/lineup-portable"); // in the user's home

// The command line that starts the relay. An empty `program` is looked for.
QString relayCommand(const QString &program);

// Packs this installation, and unpacks it on the host. The one that is there stays until the new one has run.
QCoro::Task<Result<>> install(ssh::Tunnel *tunnel, std::function<void(const QString &)> report, std::stop_token stop);

} // namespace lineup::portable
