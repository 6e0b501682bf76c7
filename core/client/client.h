#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/model/table/table.h"
#include "core/protocol/target.h"

#include <QCoroTask>
#include <QDateTime>
#include <QObject>

#include <chrono>
#include <memory>
#include <stop_token>

class QTcpSocket;

namespace lineup {

class Hosts;

struct QueryOptions {
    std::chrono::milliseconds timeout{0}; // 0 for none
    qint64 maxRows = maxResultRows;
};

struct Answer {
    std::shared_ptr<const Table> table;
    double seconds = 0;      // engine time
    double totalSeconds = 0; // with conversion and transfer
    QString version;         // as the engine reports it
    bool emulated = false;
    bool firstAfterRestore = false;
    QString raw;    // the engine's own reply, where rows are a flattened view of it
    QString notice; // what the user must know besides, such as that the instance had died and was restored
    QString host;   // where it ran, as for --host; empty for this machine
};

struct HostInfo {
    bool emulated = false;
    QString whyEmulated;
    QString defaultDataset;
    QString name; // as for --host; empty for this machine
};

struct DatasetInfo {
    QString name;
    QList<std::pair<QString, qint64>> tableRows;
};

enum class Readiness { NotBuilt, ImageBuilt, Prepared };

struct SystemState {
    QString id;
    Readiness readiness = Readiness::NotBuilt;
    qint64 diskBytes = 0;
};

struct TableSchema {
    QString name;
    QList<std::pair<QString, QString>> columnTypes;
};

struct InstanceInfo {
    Target target;
    QString workspace;
    bool own = false;   // whether it is in this client's workspace, and so can be acted on
    QString state;      // starting, busy, running, paused, saved or stopped
    double cpuLoad = 0; // in cores
    qint64 memoryBytes = 0;
    qint64 diskBytes = 0;
};

struct PoolStatus {
    QList<InstanceInfo> instances;
    qint64 memoryBytes = 0;
    qint64 budgetBytes = 0;
};

struct CheckpointInfo {
    QString name;
    QDateTime time;
    qint64 bytes = 0;
};

// A connection to `lineup serve`, which is started on demand, and again after it has gone. No call blocks, and any
// number may be under way. Calls that are under way when the client is destroyed never resume.
// A call goes to the host that its target, or its argument "host", names.
class Client : public QObject
{
    Q_OBJECT
public:
    // An unnamed workspace starts pristine and ends with the connection.
    explicit Client(QString workspace = {}, QObject *parent = nullptr);
    ~Client() override;

    [[nodiscard]] Hosts &hosts() const { return *m_hosts; }

    QCoro::Task<Result<HostInfo>> host(QString name = {});
    QCoro::Task<Result<QList<DatasetInfo>>> datasets();
    QCoro::Task<Result<>> addDataset(QString name, QStringList files, QJsonObject options = {}, Request request = {});
    QCoro::Task<Result<QList<SystemState>>> systemStates(QString dataset);

    // Makes the snapshot. The calls below also prepare what they lack.
    QCoro::Task<Result<>> prepare(Target target, Request request = {});
    // Brings the instance up, so that its first query does not wait.
    QCoro::Task<Result<>> start(Target target, Request request = {});
    QCoro::Task<Result<Answer>> query(Target target, QString text, QueryOptions options = {}, Request request = {});
    QCoro::Task<Result<QList<TableSchema>>> schema(Target target, Request request = {});
    // Goes back to the snapshot.
    QCoro::Task<Result<>> reset(Target target, Request request = {});
    // Discards the instance and its changes.
    QCoro::Task<Result<>> release(Target target);

    // Takes the instance out of memory. It comes back whole when it is next used.
    QCoro::Task<Result<>> stop(Target target);
    QCoro::Task<Result<PoolStatus>> status();
    QCoro::Task<Result<QString>> log(Target target);

    // All slots of a system and dataset share its checkpoints, so loading one into another slot forks it.
    QCoro::Task<Result<QList<CheckpointInfo>>> checkpoints(Target target);
    QCoro::Task<Result<>> saveCheckpoint(Target target, QString name, Request request = {});
    QCoro::Task<Result<>> loadCheckpoint(Target target, QString name, Request request = {});
    QCoro::Task<Result<>> removeCheckpoint(Target target, QString name);

    // Copies a file into the instance, and gives its path there.
    QCoro::Task<Result<QString>> put(Target target, QString file, Request request = {});
    // Carries a connection to the engine's port until either end closes. Owns `socket`.
    QCoro::Task<Result<>> carry(Target target, QTcpSocket *socket);

    // Waits until the workspace has been saved or discarded. Destroying the client does the same without waiting.
    // It gives what the user must know that no answer has said.
    QCoro::Task<Result<QString>> close();

    // Any operation of docs/protocol.md.
    QCoro::Task<Result<QJsonObject>> call(QString op, QJsonObject arguments = {}, Request request = {});

    // The service has another working folder.
    static QJsonArray absolutePaths(const QStringList &files);

private:
    std::shared_ptr<Hosts> m_hosts;
};

} // namespace lineup
