#pragma once

#include "core/client/ssh/knownhosts.h"
#include "core/client/ssh/wire.h"

#include <libssh2.h>

namespace lineup::ssh {

// libssh2's session with one server. One thread uses it.
class Session
{
public:
    Session(Wire *wire, Carrier *carrier);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    // Agrees on keys, and checks the server's.
    Result<> greet(const Hop &hop, const Ask &ask);

    // Repeats a call of libssh2 until it has finished, and gives its status. Only the connection's failure is an error.
    Result<int> finish(const std::function<int()> &call, std::chrono::seconds patience = std::chrono::seconds(15));
    // The status of a call that gives a pointer.
    [[nodiscard]] int statusOf(const void *result) const;
    [[nodiscard]] QString lastError() const;

    [[nodiscard]] LIBSSH2_SESSION *handle() const { return m_handle; }
    [[nodiscard]] Wire &wire() const { return *m_wire; }
    [[nodiscard]] Carrier &carrier() const { return *m_carrier; }

    // Answers the questions of keyboard-interactive authentication, of which libssh2's callback knows only the session.
    std::function<QByteArray(const Prompt &)> onChallenge;

private:
    Wire *m_wire;
    Carrier *m_carrier;
    LIBSSH2_SESSION *m_handle;
    std::optional<QString> m_farewell; // why the server hung up
    bool m_ending = false;
};

} // namespace lineup::ssh
