#include "core/protocol/pump.h"

#include <QTcpSocket>

namespace lineup {

QCoro::Task<> pump(QTcpSocket *socket, std::shared_ptr<Stream> stream)
{
    socket->setParent(nullptr);
    socket->setReadBufferSize(maxDataBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    bool ended = false;
    const auto forward = [&] {
        if (const qint64 size = std::min<qint64>(socket->bytesAvailable(), stream->room()); size > 0)
            stream->send(socket->read(size));
        if (socket->state() != QAbstractSocket::UnconnectedState || socket->bytesAvailable() > 0)
            return;
        if (!std::exchange(ended, true))
            stream->send({});
        // Qt has no half-closed sockets, so nobody is left to read an answer. A Cancel drops what the other end has
        // not yet passed on, so it waits for the last credit.
        if (stream->room() == windowBytes)
            stream->cancel();
    };
    {
        const QObject connections;
        QObject::connect(socket, &QTcpSocket::readyRead, &connections, forward);
        QObject::connect(socket, &QTcpSocket::disconnected, &connections, forward);
        QObject::connect(socket, &QTcpSocket::bytesWritten, &connections, [&](qint64 bytes) { stream->credit(bytes); });
        stream->onCredit = [&](qsizetype) { forward(); };
        stream->receive([socket](const QByteArray &data) {
            if (data.isEmpty())
                socket->disconnectFromHost();
            else if (socket->state() == QAbstractSocket::ConnectedState)
                socket->write(data);
        });
        forward();
        co_await stream->closed();
    }
    // What is still buffered goes out first.
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    socket->disconnectFromHost();
    if (socket->state() == QAbstractSocket::UnconnectedState)
        socket->deleteLater();
}

void splice(const std::shared_ptr<Stream> &a, const std::shared_ptr<Stream> &b)
{
    // Both have the same window, so one never gets more than the other has room for.
    for (const auto &[from, to] : {std::pair(a, b), std::pair(b, a)}) {
        if (!from->isOpen())
            continue;
        from->onCredit = [to](qsizetype bytes) { to->credit(bytes); };
        from->receive([to](const QByteArray &data) { to->send(data); });
    }
}

} // namespace lineup
