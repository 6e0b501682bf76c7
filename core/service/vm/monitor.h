#pragma once

#include "core/base/async.h"
#include "core/base/error.h"

#include <QHash>
#include <QLocalSocket>

namespace lineup {

// QEMU's machine protocol, QMP.
class Monitor : public QObject
{
    Q_OBJECT
public:
    explicit Monitor(int socket);

    // A result that is a list comes under the key "list".
    QCoro::Task<Result<QJsonObject>> execute(QString command, QJsonObject arguments = {});
    // Runs `migrate` or `migrate-incoming` on a file, to its end. Shared memory is left out.
    QCoro::Task<Result<>> migrate(QString command, QString file);

Q_SIGNALS:
    void diskFailed(const QString &reason);

private:
    void read();
    int send(const QString &command, const QJsonObject &arguments = {});
    [[nodiscard]] bool isClosed() const { return m_socket.state() != QLocalSocket::ConnectedState; }

    QLocalSocket m_socket;
    int m_lastId = 0;
    QHash<int, QJsonObject> m_replies;
    QString m_migration;
    Wakeup m_heard;
};

} // namespace lineup
