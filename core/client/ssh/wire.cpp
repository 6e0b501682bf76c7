#include "core/client/ssh/wire.h"

#include <future>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace lineup::ssh {
namespace {

using namespace std::chrono_literals;

constexpr auto moment = 200ms; // how soon a stop is noticed

struct Lookup {
    int status = 0;
    std::shared_ptr<addrinfo> addresses;
};

// getaddrinfo() cannot be stopped, so it gets a thread that nobody has to wait for.
std::future<Lookup> lookUp(const Hop &hop)
{
    std::packaged_task task([name = hop.hostName.toStdString(), port = std::to_string(hop.port)] {
        const addrinfo hints{.ai_socktype = SOCK_STREAM};
        addrinfo *found = nullptr;
        const int status = getaddrinfo(name.c_str(), port.c_str(), &hints, &found);
        return Lookup{status, {found, freeaddrinfo}};
    });
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

// Gives the error number.
int finishConnecting(int socket, QDeadlineTimer deadline, const std::stop_token &stop)
{
    for (pollfd ready{.fd = socket, .events = POLLOUT}; poll(&ready, 1, moment.count()) <= 0;) {
        if (deadline.hasExpired() || stop.stop_requested())
            return ETIMEDOUT;
    }
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size);
    return error;
}

} // namespace

Wire::~Wire()
{
    if (m_socket >= 0)
        close(m_socket);
}

Result<> Wire::open(const Hop &hop)
{
    return hop.proxyCommand.isEmpty() ? connectTo(hop) : startProxy(hop.proxyCommand);
}

Result<> Wire::connectTo(const Hop &hop)
{
    std::future<Lookup> pending = lookUp(hop);
    while (pending.wait_for(moment) != std::future_status::ready) {
        if (m_stop.stop_requested())
            return cancelled();
    }
    const Lookup lookup = pending.get();
    if (lookup.status != 0)
        return breakOff(QString::fromUtf8(gai_strerror(lookup.status)));

    int error = 0;
    for (const addrinfo *each = lookup.addresses.get(); each && !m_stop.stop_requested(); each = each->ai_next) {
        const int attempt = socket(each->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        const bool begun =
            attempt >= 0 && (connect(attempt, each->ai_addr, each->ai_addrlen) == 0 || errno == EINPROGRESS);
        error = begun ? finishConnecting(attempt, QDeadlineTimer(hop.connectTimeout), m_stop) : errno;
        if (error == 0) {
            const int on = 1;
            setsockopt(attempt, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            m_socket = attempt;
            return {};
        }
        close(attempt);
    }
    return m_stop.stop_requested() ? cancelled() : breakOff(qt_error_string(error));
}

// The command ends when its input does.
Result<> Wire::startProxy(const QString &command)
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return breakOff(qt_error_string());
    m_socket = ends[0];
    QProcess proxy;
    proxy.setProgram(u"/bin/sh"_s);
    proxy.setArguments({u"-c"_s, u"exec "_s + command});
    proxy.setChildProcessModifier([far = ends[1]] {
        dup2(far, STDIN_FILENO);
        dup2(far, STDOUT_FILENO);
    });
    const bool started = proxy.startDetached();
    close(ends[1]);
    return started ? Result<>() : breakOff(proxy.errorString());
}

ssize_t Wire::read(char *buffer, size_t size)
{
    const ssize_t count = recv(m_socket, buffer, size, MSG_DONTWAIT);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return -EAGAIN;
    if (count <= 0) {
        breakOff(count == 0 ? tr("The other end closed the connection") : qt_error_string());
        return 0;
    }
    m_silence = {};
    m_sinceWait.start();
    return count;
}

ssize_t Wire::readFromAgent(int socket, void *buffer, size_t size) const
{
    for (pollfd ready{.fd = socket, .events = POLLIN}; poll(&ready, 1, moment.count()) <= 0;) {
        if (m_stop.stop_requested())
            return -1;
    }
    const ssize_t count = recv(socket, buffer, size, 0);
    return count > 0 ? count : -1;
}

// A failure shows in the next read, after whatever the server said last.
void Wire::flush()
{
    if (m_backlog.isEmpty())
        return;
    const ssize_t count = send(m_socket, m_backlog.constData(), m_backlog.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) {
        m_backlog.remove(0, count);
        stir();
    }
}

Result<> Wire::wait(std::chrono::seconds limit, pollfd other)
{
    if (!std::exchange(m_stirred, false)) {
        const short events = POLLIN | (m_backlog.isEmpty() ? 0 : POLLOUT);
        std::array watched{pollfd{.fd = m_socket, .events = events}, other};
        poll(watched.data(), watched.size(), moment.count());
    }
    // Time in which this process was suspended, or asked the user, is not the server's silence.
    m_silence += std::min<std::chrono::nanoseconds>(m_sinceWait.durationElapsed(), 1s);
    m_sinceWait.start();
    if (m_stop.stop_requested())
        return cancelled();
    if (m_silence >= limit || !m_fault.isEmpty())
        return breakOff(tr("No answer for %1 s").arg(limit.count()));
    return {};
}

std::unexpected<Error> Wire::breakOff(const QString &why)
{
    if (m_fault.isEmpty())
        m_fault = why;
    return fail(m_fault + u'.', tr("Check the address and the network."));
}

} // namespace lineup::ssh
