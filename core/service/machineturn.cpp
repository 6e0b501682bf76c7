#include "core/service/machineturn.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace lineup::service {
namespace {

// An abstract socket's name has one owner on the machine, needs no file that every account may write, and is free
// again however its owner ends. Nothing listens on it.
QCoro::Task<Result<Gate::Pass>> hold(std::string_view name, Request request)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    std::ranges::copy(name, address.sun_path + 1);
    const auto size = socklen_t(offsetof(sockaddr_un, sun_path) + 1 + name.size());
    const int holder = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const Gate::Pass pass(qApp, [holder](void *) { close(holder); });
    for (bool told = false; holder < 0 || bind(holder, reinterpret_cast<sockaddr *>(&address), size) != 0;) {
        if (errno != EADDRINUSE)
            co_return fail(tr("Cannot make a socket: %1.").arg(qt_error_string()), tr("Close some programs."));
        if (!std::exchange(told, true))
            request.report(Step::Restore, tr("waiting for a measurement"));
        if (!co_await delay(50ms, request.stop))
            co_return cancelled();
    }
    co_return pass;
}

} // namespace

// Whoever is next holds the first name, so that a benchmark cannot take the turn straight back.
QCoro::Task<Result<Gate::Pass>> takeMachineTurn(Request request)
{
    const Result<Gate::Pass> next = co_await hold("lineup-measures-next", request);
    LINEUP_CO_TRY(next);
    co_return co_await hold("lineup-measures", request);
}

} // namespace lineup::service
