#include "core/client/relay.h"

#include "core/client/local.h"
#include "core/protocol/frame.h"
#include "core/protocol/lifeline.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace lineup {
namespace {

constexpr int bufferBytes = 256 << 10;

void copy(int from, int to)
{
    std::vector<char> buffer(bufferBytes);
    for (ssize_t count = 0; (count = read(from, buffer.data(), buffer.size())) > 0;) {
        for (ssize_t done = 0, written = 0; done < count; done += written) {
            written = write(to, buffer.data() + done, count - done);
            if (written < 0)
                return;
        }
    }
}

QCoro::Task<Result<bool>> takeOnceReady(int *descriptor, std::stop_token stop, std::unique_ptr<QLocalSocket> socket,
                                        QDeadlineTimer deadline)
{
    Wakeup changed;
    const QObject context;
    QObject::connect(socket.get(), &QLocalSocket::readyRead, &context, [&] { changed.notify(); });
    QObject::connect(socket.get(), &QLocalSocket::disconnected, &context, [&] { changed.notify(); });
    const auto isClosed = [&] { return socket->state() != QLocalSocket::ConnectedState; };
    const Waited waited = co_await changed.until([&] { return socket->canReadLine() || isClosed(); }, deadline, stop);
    if (waited != Waited::Done || isClosed())
        co_return false;
    *descriptor = dup(int(socket->socketDescriptor()));
    co_return true;
}

} // namespace

QCoro::Task<Result<>> relayToService(std::stop_token stop)
{
    int service = -1;
    LINEUP_CO_TRY(co_await reachService(lifelineSocketSuffix, std::bind_front(takeOnceReady, &service, stop), stop));
    fcntl(service, F_SETFL, 0); // to block
    const QByteArray banner = '\n' + relayBanner.toByteArray() + QByteArray::number(protocolVersion) + ' ' +
                              QCoreApplication::applicationVersion().toUtf8() + '\n';
    std::fwrite(banner.constData(), 1, banner.size(), stdout);
    std::fflush(stdout);

    // The threads end with the process.
    std::thread([service] {
        copy(STDIN_FILENO, service);
        shutdown(service, SHUT_WR);
    }).detach();
    std::thread([service] {
        copy(service, STDOUT_FILENO);
        std::_Exit(0);
    }).detach();
    co_await Wakeup().until([] { return false; }, QDeadlineTimer::Forever, stop);
    co_return {};
}

} // namespace lineup
