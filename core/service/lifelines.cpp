#include "core/service/lifelines.h"

#include "core/base/files.h"

namespace lineup::service {
namespace {

using namespace std::chrono_literals;

constexpr auto timeToNoticeLoss = 15s; // The client's patience starts only then.
constexpr auto patienceForName = 60s;
constexpr qint64 maxLineBytes = 1024;

} // namespace

Lifelines::Lifelines(std::function<void(QIODevice *)> attend, std::function<bool()> isBaking)
    : m_attend(std::move(attend)), m_isBaking(std::move(isBaking))
{
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { admit(socket); });
            connect(socket, &QLocalSocket::disconnected, this, [socket] { socket->deleteLater(); });
            QTimer::singleShot(patienceForName, socket, [this, socket] {
                if (socket->parent() == &m_server)
                    socket->deleteLater();
            });
            socket->write("\n"); // tells the relay that this service is not just ending
        }
    });
    m_timer.callOnTimeout(this, &Lifelines::giveUpSilent);
    m_timer.start(1s);
}

Result<> Lifelines::listen(const QString &serviceSocket)
{
    const QString path = serviceSocket + lifelineSocketSuffix;
    QLocalServer::removeServer(path);
    if (!m_server.listen(path))
        return std::unexpected(files::cannotWrite(path, m_server.errorString()));
    return {};
}

void Lifelines::close()
{
    m_server.close();
    qDeleteAll(m_server.findChildren<QLocalSocket *>());
}

void Lifelines::admit(QLocalSocket *socket)
{
    if (!socket->canReadLine() && socket->bytesAvailable() < maxLineBytes)
        return;
    const QJsonObject request = QJsonDocument::fromJson(socket->readLine(maxLineBytes)).object();
    const QString name = request[u"session"].toString();
    Lifeline *lifeline = m_sessions.value(name).lifeline;
    if (name.isEmpty() || (lifeline ? !lifeline->isOpen() : request[u"resume"].toBool())) {
        Lifeline::sayGoodbye(socket);
        return;
    }
    if (!lifeline) {
        lifeline = new Lifeline;
        m_sessions[name] = {lifeline, std::chrono::seconds(request[u"patience_seconds"].toInt())};
        m_attend(lifeline);
    }
    socket->disconnect(this);
    lifeline->attach(socket);
}

void Lifelines::giveUpSilent()
{
    m_sessions.removeIf([](const auto &entry) { return !entry.value().lifeline; });
    for (const Held &held : std::as_const(m_sessions)) {
        if (held.lifeline->silence() > held.patience + timeToNoticeLoss && !m_isBaking())
            held.lifeline->end();
    }
}

} // namespace lineup::service
