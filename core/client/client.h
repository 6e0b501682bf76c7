#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/result/table.h"

#include <QCoroTask>
#include <QObject>

#include <chrono>
#include <memory>
#include <stop_token>

namespace lineup {

// Names one instance in the client's workspace.
struct Target {
    QString system;
    QString dataset; // empty for the host's default
    QString slot;    // tells apart two instances of one system
};

struct Request {
    ProgressSink onProgress;
    std::stop_token stop;
};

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
    QString raw; // the engine's own reply, where rows are a flattened view of it
};

struct HostInfo {
    bool emulated = false;
    QString whyEmulated;
    QString defaultDataset;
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

// A connection to `lineup serve`, which is started on demand, and again after it has gone. No call blocks, and any
// number may be under way. Calls that are under way when the client is destroyed never resume.
class Client : public QObject
{
    Q_OBJECT
public:
    // An unnamed workspace starts pristine and ends with the connection.
    explicit Client(QString workspace = {}, QObject *parent = nullptr);
    ~Client() override;

    QCoro::Task<Result<HostInfo>> host();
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

    // Any operation of docs/protocol.md.
    QCoro::Task<Result<QJsonObject>> call(QString op, QJsonObject arguments = {}, Request request = {});

private:
    class Connection;
    std::unique_ptr<Connection> m_connection;
};

} // namespace lineup
