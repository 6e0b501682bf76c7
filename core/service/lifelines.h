#pragma once

#include "core/protocol/lifeline.h"

#include <QLocalServer>
#include <QLocalSocket>

namespace lineup::service {

// Admits clients on other machines, whose bytes `lineup serve --stdio` relays, and keeps their sessions while their
// links are down.
class Lifelines : public QObject
{
public:
    // `attend` owns each new session's device. While `isBaking`, no session is given up.
    Lifelines(std::function<void(QIODevice *)> attend, std::function<bool()> isBaking);

    Result<> listen(const QString &serviceSocket);
    void close();
    // Whether no client is about to name its session.
    [[nodiscard]] bool isIdle() const { return m_server.findChild<QLocalSocket *>() == nullptr; }

private:
    struct Held {
        QPointer<Lifeline> lifeline;
        std::chrono::seconds patience;
    };
    void admit(QLocalSocket *socket);
    void giveUpSilent();

    std::function<void(QIODevice *)> m_attend;
    std::function<bool()> m_isBaking;
    QLocalServer m_server;
    QHash<QString, Held> m_sessions;
    QTimer m_timer;
};

} // namespace lineup::service
