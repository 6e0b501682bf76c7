#pragma once

#include "core/client/ssh/session.h"
#include "core/client/ssh/tunnel.h"

namespace lineup::ssh {

// A stream within a session: to the next hop, or to a command.
class Channel : public Carrier
{
public:
    explicit Channel(Session *session) : m_session(session) {}
    ~Channel() override;
    Q_DISABLE_COPY_MOVE(Channel)

    Result<> openTo(const Hop &hop);
    // Carries `local` to and from the command until that has ended, and watches over the link meanwhile.
    Result<Ending> run(const QString &command, int local);

    ssize_t read(char *buffer, size_t size) override;
    void flush() override;
    [[nodiscard]] qsizetype backlogBytes() const override;

private:
    Result<> start(const QString &command);
    Result<> carry(int local, QByteArray &messages);

    Session *m_session;
    LIBSSH2_CHANNEL *m_handle = nullptr;
};

} // namespace lineup::ssh
