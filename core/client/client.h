#pragma once

#include "core/client/reservation.h"
#include "core/model/table/table.h"
#include "core/protocol/schema.h"
#include "core/protocol/session.h"
#include "core/protocol/target.h"

#include <QObject>

#include <chrono>
#include <memory>

class QTcpSocket;

namespace lineup {

class Hosts;
struct CrowdReply;
struct DatasetInfo;
struct PoolStatus;
namespace op {
struct AddDataset;
struct Crowd;
struct Plan;
struct Query;
} // namespace op

struct QueryOptions {
    std::chrono::milliseconds timeout{0}; // 0 for none
    qint64 maxRows = maxResultRows;
    // Lineup's own read between the user's statements. It does not count as a change or as the first query after a
    // restore, and it leaves a notice for the next answer too.
    bool aside = false;
    bool onlyReads = false; // A pristine instance stays so.
    Reservation::Key reservation;
};

struct Answer {
    std::shared_ptr<const Table> table;
    double seconds = 0;      // engine time
    double totalSeconds = 0; // with conversion and transfer
    QString version;         // as the engine reports it
    bool emulated = false;
    bool firstAfterRestore = false;
    QString raw;           // the engine's own reply, where rows are a flattened view of it
    QString notice;        // what the user must know besides, such as that the instance had died and was restored
    QString host;          // where it ran, as for --host; empty for this machine
    bool pristine = false; // before this query, the instance was known to be as its snapshot is
};

// A connection to `lineup serve`, which is started on demand, and again after it has gone. No call blocks, and any
// number may be under way. A call goes to the host that it or its target names, or else to the first in use.
//
// A call that is under way when the client is destroyed never returns. Later, from the event loop, the coroutines that
// await it are unwound by an exception: only their locals' destructors run, and those must not touch the owner.
class Client : public QObject
{
    Q_OBJECT
public:
    // An unnamed workspace starts pristine and ends with the connection.
    explicit Client(QString workspace = {}, QObject *parent = nullptr);
    ~Client() override;

    [[nodiscard]] Hosts &hosts() const { return *m_hosts; }

    // Any operation of core/protocol but those that run a text. They have functions of their own, which the build
    // lets only the runner use.
    template<typename Op>
        requires(!std::same_as<Op, op::Query> && !std::same_as<Op, op::Plan> && !std::same_as<Op, op::Crowd>)
    ReplyTo<Op> call(const Op &operation, Request request = {}, StreamSetup setup = {})
    {
        return decodedAs<typename Op::Reply>(exchange(Message::of(operation), std::move(request), std::move(setup)));
    }

    QCoro::Task<Result<HostInfo>> host(QString name = {});
    // These two are for all hosts in use.
    QCoro::Task<Result<DatasetInfo>> addDataset(op::AddDataset dataset, Request request = {});
    QCoro::Task<Result<PoolStatus>> status();

    // Makes the snapshot. The calls below also prepare what they lack.
    QCoro::Task<Result<>> prepare(Target target, Request request = {});
    // Brings the instance up, so that its first query does not wait.
    QCoro::Task<Result<>> start(Target target, Request request = {});
    // Waits for other clients' measurements and for the instance's turn. The first call that carries it starts the
    // instance.
    QCoro::Task<Result<Reservation>> reserve(Target target, Request request = {});
    QCoro::Task<Result<Answer>> query(Target target, QString text, QueryOptions options = {}, Request request = {});
    QCoro::Task<Result<QString>> plan(op::Plan plan, Request request = {});
    QCoro::Task<Result<CrowdReply>> crowd(op::Crowd crowd, Request request = {});
    QCoro::Task<Result<QList<TableSchema>>> schema(Target target, Request request = {},
                                                   Reservation::Key reservation = {});
    // Goes back to the snapshot.
    QCoro::Task<Result<>> reset(Target target, Request request = {});
    // Discards the instance and its changes.
    QCoro::Task<Result<>> release(Target target);
    // Takes the instance out of memory. It comes back whole when it is next used.
    QCoro::Task<Result<>> stop(Target target);

    // All slots of a system and dataset share its checkpoints, so loading one into another slot forks it.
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

    // The service has another working folder.
    static QStringList absolutePaths(QStringList files);

private:
    QCoro::Task<Result<QJsonObject>> exchange(Message message, Request request, StreamSetup setup = {});
    QCoro::Task<Result<>> perform(Message message, Request request = {});

    std::shared_ptr<Hosts> m_hosts;
};

} // namespace lineup
