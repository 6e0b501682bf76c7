#include "core/client/ssh/channel.h"

#include <sys/socket.h>
#include <unistd.h>

namespace lineup::ssh {
namespace {

using namespace std::chrono_literals;

constexpr auto probeAfter = 3s;
constexpr auto lostAfter = 10s;
constexpr qsizetype chunkBytes = 128 << 10;
constexpr qsizetype maxMessageBytes = 4096;

// Output that nobody reads any longer is dropped.
void deliver(int local, QByteArray &output)
{
    if (output.isEmpty())
        return;
    const ssize_t count = send(local, output.constData(), output.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0)
        output.remove(0, count);
    else if (errno != EAGAIN && errno != EINTR)
        output.clear();
}

} // namespace

// One that is still open goes with its session.
Channel::~Channel()
{
    if (m_handle && libssh2_channel_eof(m_handle))
        libssh2_channel_free(m_handle);
}

Result<> Channel::openTo(const Hop &hop)
{
    const QByteArray name = hop.hostName.toUtf8();
    const auto status = m_session->finish(
        [&] {
            m_handle = libssh2_channel_direct_tcpip(m_session->handle(), name.constData(), hop.port);
            return m_session->statusOf(m_handle);
        },
        hop.connectTimeout);
    LINEUP_TRY(status);
    if (!m_handle)
        return m_session->wire().breakOff(tr("The jump host does not reach it: %1").arg(m_session->lastError()));
    return {};
}

ssize_t Channel::read(char *buffer, size_t size)
{
    const ssize_t count = libssh2_channel_read(m_handle, buffer, size);
    if (count > 0)
        return count;
    if (count < 0 && count != LIBSSH2_ERROR_EAGAIN)
        m_session->wire().breakOff(m_session->lastError());
    else if (libssh2_channel_eof(m_handle))
        m_session->wire().breakOff(tr("The other end closed the connection"));
    else
        return -EAGAIN;
    return 0;
}

void Channel::flush()
{
    while (!m_backlog.isEmpty()) {
        const ssize_t count = libssh2_channel_write(m_handle, m_backlog.constData(), m_backlog.size());
        if (count <= 0)
            break;
        m_backlog.remove(0, count);
        m_session->wire().stir();
    }
    m_session->carrier().flush();
}

qsizetype Channel::backlogBytes() const
{
    return m_backlog.size() + m_session->carrier().backlogBytes();
}

Result<> Channel::start(const QString &command)
{
    const QByteArray line = command.toUtf8();
    auto status = m_session->finish([this] {
        m_handle = libssh2_channel_open_session(m_session->handle());
        return m_session->statusOf(m_handle);
    });
    if (status == 0)
        status = m_session->finish([&] { return libssh2_channel_exec(m_handle, line.constData()); });
    LINEUP_TRY(status);
    if (*status != 0) {
        return fail(tr("The server runs no command: %1.").arg(m_session->lastError()),
                    tr("Use an account that has a shell."));
    }
    return {};
}

Result<> Channel::carry(int local, QByteArray &messages)
{
    Wire &wire = m_session->wire();
    QByteArray buffer(chunkBytes, Qt::Uninitialized);
    QByteArray output;
    enum class Input { Open, Ended, EndSent } input = Input::Open;
    for (;;) {
        if (pollfd ready{.fd = local, .events = POLLIN};
            input == Input::Open && backlogBytes() < chunkBytes && poll(&ready, 1, 0) > 0) {
            const ssize_t count = ::read(local, buffer.data(), buffer.size());
            if (count > 0)
                write(QByteArrayView(buffer).first(count));
            else
                input = Input::Ended;
        }
        if (input == Input::Ended && m_backlog.isEmpty() && libssh2_channel_send_eof(m_handle) != LIBSSH2_ERROR_EAGAIN)
            input = Input::EndSent;
        if (wire.silence() >= probeAfter)
            libssh2_keepalive_send(m_session->handle(), nullptr);
        flush();

        ssize_t count = 0;
        while ((count = libssh2_channel_read_stderr(m_handle, buffer.data(), buffer.size())) > 0)
            messages = (messages + buffer.first(count)).right(maxMessageBytes);
        while ((count = libssh2_channel_read(m_handle, buffer.data(), buffer.size())) > 0) {
            output.append(buffer.constData(), count);
            deliver(local, output);
        }
        const bool ended = libssh2_channel_eof(m_handle) == 1;
        deliver(local, output);
        if (ended && output.isEmpty())
            return {};
        if (count < 0 && count != LIBSSH2_ERROR_EAGAIN)
            return wire.breakOff(m_session->lastError());

        const short events =
            (input == Input::Open && backlogBytes() < chunkBytes ? POLLIN : 0) | (output.isEmpty() ? 0 : POLLOUT);
        LINEUP_TRY(wire.wait(lostAfter, {.fd = events != 0 ? local : -1, .events = events}));
    }
}

Result<Ending> Channel::run(const QString &command, int local)
{
    LINEUP_TRY(start(command));
    QByteArray messages;
    LINEUP_TRY(carry(local, messages));
    shutdown(local, SHUT_RDWR);
    LINEUP_TRY(m_session->finish([this] { return libssh2_channel_wait_closed(m_handle); }));
    char *signal = nullptr;
    libssh2_channel_get_exit_signal(m_handle, &signal, nullptr, nullptr, nullptr, nullptr, nullptr);
    const int status = signal ? -1 : libssh2_channel_get_exit_status(m_handle);
    libssh2_free(m_session->handle(), signal);
    return Ending{status, QString::fromUtf8(messages).trimmed()};
}

} // namespace lineup::ssh
