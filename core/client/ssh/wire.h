#pragma once

#include "core/client/ssh/route.h"

#include <QElapsedTimer>

#include <poll.h>
#include <stop_token>

namespace lineup::ssh {

// What a session's bytes travel on: the network, or a channel of the session before it. Nothing here blocks.
//
// Writes always succeed, into a backlog. libssh2 must otherwise be called again with the very same arguments after a
// short write, which reads, writes and keep-alives that take turns cannot promise.
class Carrier
{
public:
    Carrier() = default;
    virtual ~Carrier() = default;
    Q_DISABLE_COPY_MOVE(Carrier)

    virtual ssize_t read(char *buffer, size_t size) = 0; // 0 at the end, and -EAGAIN if nothing has come
    void write(QByteArrayView bytes) { m_backlog.append(bytes); }
    virtual void flush() = 0;
    [[nodiscard]] virtual qsizetype backlogBytes() const { return m_backlog.size(); }

protected:
    QByteArray m_backlog;
};

// The socket to the first hop, or to its ProxyCommand. All of a connection's waiting happens here.
class Wire : public Carrier
{
public:
    explicit Wire(std::stop_token stop) : m_stop(std::move(stop)) { m_sinceWait.start(); }
    ~Wire() override;
    Q_DISABLE_COPY_MOVE(Wire)

    Result<> open(const Hop &hop);
    ssize_t read(char *buffer, size_t size) override;
    void flush() override;
    // Blocks until a stop, for an agent may ask its user first. It gives -1 for an end too, which libssh2 would spin
    // on.
    [[nodiscard]] ssize_t readFromAgent(int socket, void *buffer, size_t size) const;

    // Waits for a moment, or until the wire or `other` is ready. It fails on a stop, and once silence() passes `limit`.
    Result<> wait(std::chrono::seconds limit, pollfd other = {.fd = -1});
    // Bytes have moved. libssh2 may hold some that poll() cannot see, so the next wait() returns at once.
    void stir() { m_stirred = true; }
    [[nodiscard]] std::chrono::nanoseconds silence() const { return m_silence; }

    // Why the network failed, if it has. Such a failure may pass.
    [[nodiscard]] const QString &fault() const { return m_fault; }
    std::unexpected<Error> breakOff(const QString &why);
    [[nodiscard]] int descriptor() const { return m_socket; }

private:
    Result<> connectTo(const Hop &hop);
    Result<> startProxy(const QString &command);

    std::stop_token m_stop;
    int m_socket = -1;
    bool m_stirred = false;
    QElapsedTimer m_sinceWait;
    std::chrono::nanoseconds m_silence{0};
    QString m_fault;
};

} // namespace lineup::ssh
