#pragma once

#include "core/client/ssh/prompt.h"
#include "core/client/ssh/route.h"

namespace lineup::ssh {

// What the known_hosts files hold for one server. A key is in SSH's wire format.
class KnownHost
{
public:
    static Result<KnownHost> lookUp(const Hop &hop); // It blocks.

    // The hop's host key algorithms, those of the stored keys first.
    [[nodiscard]] QByteArray preferredAlgorithms() const;
    // Refuses a changed or revoked key. It stores a new one, if the configuration or the user accepts it.
    [[nodiscard]] Result<> check(const QByteArray &key, const Ask &ask) const;

private:
    struct Entry {
        QByteArray key;
        QString file;
    };
    [[nodiscard]] Result<> store(const QByteArray &key) const;

    Hop m_hop;
    QList<Entry> m_trusted;
    QList<Entry> m_revoked;
};

} // namespace lineup::ssh
