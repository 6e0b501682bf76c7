#include "core/client/ssh/session.h"

#include <sys/socket.h>

namespace lineup::ssh {
namespace {

// libssh2 prefers ChaCha20, which it does in portable C. AES runs on the CPU's own instructions.
constexpr auto ciphers = "aes128-ctr,aes256-ctr,aes192-ctr,chacha20-poly1305@openssh.com,aes128-gcm@openssh.com,"
                         "aes256-gcm@openssh.com";

LIBSSH2_SESSION *newSession(Session *owner)
{
    static const int initialized = libssh2_init(0);
    Q_UNUSED(initialized)
    return q_check_ptr(libssh2_session_init_ex(nullptr, nullptr, nullptr, owner));
}

} // namespace

Session::Session(Wire *wire, Carrier *carrier) : m_wire(wire), m_carrier(carrier), m_handle(newSession(this))
{
    // libssh2 talks to the agent through these too, on a socket of its own.
    const auto write = +[](libssh2_socket_t socket, const void *bytes, size_t size, int, void **owner) -> ssize_t {
        const auto *session = static_cast<Session *>(*owner);
        if (socket != session->m_wire->descriptor())
            return send(socket, bytes, size, MSG_NOSIGNAL);
        session->m_carrier->write({static_cast<const char *>(bytes), qsizetype(size)});
        return ssize_t(size);
    };
    const auto read = +[](libssh2_socket_t socket, void *buffer, size_t size, int, void **owner) -> ssize_t {
        const auto *session = static_cast<Session *>(*owner);
        if (socket != session->m_wire->descriptor())
            return session->m_wire->readFromAgent(socket, buffer, size);
        const ssize_t count = session->m_ending ? 0 : session->m_carrier->read(static_cast<char *>(buffer), size);
        if (count > 0)
            session->m_wire->stir();
        return count;
    };
    const auto farewell = +[](LIBSSH2_SESSION *, int, const char *message, int size, const char *, int, void **owner) {
        static_cast<Session *>(*owner)->m_farewell = QString::fromUtf8(message, size);
    };
    libssh2_session_callback_set2(m_handle, LIBSSH2_CALLBACK_SEND, reinterpret_cast<libssh2_cb_generic *>(write));
    libssh2_session_callback_set2(m_handle, LIBSSH2_CALLBACK_RECV, reinterpret_cast<libssh2_cb_generic *>(read));
    libssh2_session_callback_set2(m_handle, LIBSSH2_CALLBACK_DISCONNECT,
                                  reinterpret_cast<libssh2_cb_generic *>(farewell));
    libssh2_session_set_blocking(m_handle, 0);
    libssh2_keepalive_config(m_handle, 1, 2);
}

Session::~Session()
{
    m_ending = true; // so that nothing waits for the server
    libssh2_session_disconnect(m_handle, "");
    m_carrier->flush();
    libssh2_session_free(m_handle);
}

Result<> Session::greet(const Hop &hop, const Ask &ask)
{
    const auto known = KnownHost::lookUp(hop);
    LINEUP_TRY(known);
    libssh2_session_method_pref(m_handle, LIBSSH2_METHOD_HOSTKEY, known->preferredAlgorithms().constData());
    for (const int direction : {LIBSSH2_METHOD_CRYPT_CS, LIBSSH2_METHOD_CRYPT_SC})
        libssh2_session_method_pref(m_handle, direction, ciphers);
    const auto status =
        finish([this] { return libssh2_session_handshake(m_handle, m_wire->descriptor()); }, hop.connectTimeout);
    LINEUP_TRY(status);
    size_t size = 0;
    const char *key = *status == 0 ? libssh2_session_hostkey(m_handle, &size, nullptr) : nullptr;
    if (!key) {
        return fail(tr("The SSH handshake with %1 failed: %2.").arg(hop.alias, lastError()),
                    tr("Check that port %1 is an SSH server's, with current ciphers and key types.").arg(hop.port));
    }
    return known->check(QByteArray(key, qsizetype(size)), ask);
}

Result<int> Session::finish(const std::function<int()> &call, std::chrono::seconds patience)
{
    for (;;) {
        const int status = call();
        m_carrier->flush();
        if (m_farewell) {
            return fail(tr("The server ended the connection: %1.").arg(*m_farewell),
                        tr("Check the user name. If your agent holds many keys, name the right one as IdentityFile."));
        }
        if (status < 0 && !m_wire->fault().isEmpty())
            return m_wire->breakOff({});
        if (status != LIBSSH2_ERROR_EAGAIN)
            return status;
        LINEUP_TRY(m_wire->wait(patience));
    }
}

int Session::statusOf(const void *result) const
{
    return result ? 0 : libssh2_session_last_errno(m_handle);
}

QString Session::lastError() const
{
    char *message = nullptr;
    libssh2_session_last_error(m_handle, &message, nullptr, 0);
    return QString::fromUtf8(message);
}

} // namespace lineup::ssh
