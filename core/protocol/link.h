#pragma once

#include "core/base/async.h"
#include "core/protocol/frame.h"

#include <QHash>
#include <QIODevice>
#include <QPointer>

namespace lineup {

class Link;

// One request, from its Request frame to its Reply. Nothing is sent, and no handler runs, once it has closed.
class Stream
{
public:
    std::function<void(const QJsonObject &)> onEvent;
    std::function<void(qsizetype bytes)> onCredit;

    // The handler gets what has come so far, and an empty array at the end. It owes a credit() for every byte.
    void receive(std::function<void(const QByteArray &)> handler);
    void credit(qsizetype bytes);

    [[nodiscard]] qsizetype room() const { return m_windowBytes - m_sentUncredited; }
    // For an operation whose both ends do so, before any data. As much as OpenSSH lets a channel have on the way.
    void widenForUpload() { m_windowBytes = 2 * windowBytes; }
    void send(QByteArrayView data); // at most room(); empty ends this direction

    // The caller's side.
    void cancel();
    [[nodiscard]] bool isOpen() const { return !m_outcome; }
    QCoro::Task<Waited> closed(QDeadlineTimer deadline = QDeadlineTimer::Forever, std::stop_token stop = {});
    [[nodiscard]] const Result<QJsonObject> &outcome() const { return *m_outcome; }

    // The side that answers. The token stops on Cancel, and when the link ends.
    void event(const QJsonObject &json);
    void reply(const Result<QJsonObject> &outcome);
    [[nodiscard]] std::stop_token stop() const { return m_stop.get_token(); }

private:
    friend class Link;
    void write(Frame::Kind kind, const QByteArray &payload = {});
    Result<> take(const Frame &frame);
    void deliver();
    void close(Result<QJsonObject> outcome);

    QPointer<Link> m_link;
    quint32 m_id = 0;
    std::function<void(const QByteArray &)> m_onData;
    QByteArray m_inbox;
    enum class Input { Open, Ended, EndDelivered } m_input = Input::Open;
    qsizetype m_windowBytes = windowBytes;
    qsizetype m_sentUncredited = 0;
    qsizetype m_receivedUncredited = 0;
    qsizetype m_eventBytes = 0;
    std::optional<Result<QJsonObject>> m_outcome;
    std::stop_source m_stop;
    Wakeup m_closed;
};

// Many streams over one connection. The peer is untrusted: breaking a rule or a bound ends the link.
class Link : public QObject
{
    Q_OBJECT
public:
    using Handler = std::function<void(QJsonObject request, std::shared_ptr<Stream>)>;

    // Owns `device`. With a handler this end answers, and without one it calls.
    explicit Link(QIODevice *device, Handler handler = {});
    ~Link() override;

    std::shared_ptr<Stream> open(const QString &op, QJsonObject arguments = {});
    [[nodiscard]] bool isOpen() const { return !m_ended; }
    // Fails every stream with `why`.
    void end(const Error &why);

Q_SIGNALS:
    // `violation` is what the peer did wrong, if anything.
    void ended(const QString &violation);

private:
    friend class Stream;
    void read();
    Result<> dispatch(const Frame &frame);
    std::shared_ptr<Stream> add(quint32 id);
    void shut(const Error &why, const QString &violation);

    QIODevice *m_device;
    Handler m_handler;
    FrameDecoder m_decoder;
    QHash<quint32, std::shared_ptr<Stream>> m_streams;
    quint32 m_lastId = 0;
    std::optional<Error> m_ended;
};

} // namespace lineup
