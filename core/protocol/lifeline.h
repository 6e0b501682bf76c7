#pragma once

#include "core/protocol/frame.h"

#include <QElapsedTimer>
#include <QIODevice>
#include <QTimer>

#include <deque>

class QLocalSocket;

namespace lineup {

// The service's second socket, for lifelines, is named like its first with this at the end.
constexpr QLatin1StringView lifelineSocketSuffix("-remote");

// A stream of bytes that outlasts the connections that carry it. Each end keeps what it has written until the other
// has confirmed it, and says on a new connection how much it has. So every byte arrives exactly once, and a Link on
// top never learns of the cut.
class Lifeline : public QIODevice
{
    Q_OBJECT
public:
    Lifeline();
    ~Lifeline() override;

    // Owns `carrier`, which replaces the one before.
    void attach(QLocalSocket *carrier);
    // Tells the other end that this stream is over, or was never known.
    static void sayGoodbye(QLocalSocket *carrier);

    [[nodiscard]] bool isCarried() const { return m_carried; }
    [[nodiscard]] bool hasBegun() const { return m_begun; }
    [[nodiscard]] std::chrono::nanoseconds silence() const { return m_sinceHeard.durationElapsed(); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_inbox.size(); }
    void close() override;
    // As if the other end had closed it.
    void end();

Q_SIGNALS:
    void carriedChanged();

protected:
    qint64 readData(char *data, qint64 size) override;
    qint64 writeData(const char *data, qint64 size) override;

private:
    void receive();
    bool take(const Frame &frame);
    bool forgetUpTo(qint64 confirmed);
    void confirm(Frame::Kind kind);
    void detach();

    QLocalSocket *m_carrier = nullptr;
    FrameDecoder m_decoder;
    bool m_carried = false; // the other end has answered on this carrier
    bool m_begun = false;

    std::deque<QByteArray> m_unconfirmed;
    qint64 m_confirmedBytes = 0;
    QByteArray m_inbox;
    qint64 m_receivedBytes = 0;
    qint64 m_reportedBytes = 0;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceHeard;
};

} // namespace lineup
