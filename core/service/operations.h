#pragma once

#include "core/service/pool/pool.h"

// The service's operations; docs/protocol.md describes each.
namespace lineup::service {

struct Call {
    Pool *pool;
    std::shared_ptr<Workspace> workspace;
    QJsonObject arguments;
    Target target; // with its dataset's name filled in
    std::shared_ptr<Stream> stream;
    Request request;
    Gate::Pass *floor; // the client's place on Pool::floor(), while it measures

    [[nodiscard]] InstancePtr instance() const { return pool->instance(workspace, target); }
    [[nodiscard]] QString text(QStringView key) const { return arguments[key].toString(); }
};
using Reply = QCoro::Task<Result<QJsonObject>>;

// engine.cpp: what reaches into a guest
Reply query(Call call);
Reply schema(Call call);
Reply put(Call call);
Reply connect(Call call);
// Waits for the agent, and cancels in the engine when the client does or the time is up. It needs the instance's turn.
Reply finish(Call call, std::shared_ptr<Stream> stream);

// measuring.cpp
Reply serviceId(Call call);
Reply takeTurn(Call call);
Reply endTurn(Call call);
Reply machine(Call call);
Reply findDataset(Call call);
Reply stage(Call call);
Reply meter(Call call);
Reply cool(Call call);
Reply plan(Call call);
Reply memory(Call call);
Reply crowd(Call call);
// Comes before an engine's work. For the client that measures, it pauses the other guests. Other clients wait.
QCoro::Task<Result<>> makeWay(Call call);

// instances.cpp
Reply prepare(Call call);
Reply start(Call call);
Reply stop(Call call);
Reply reset(Call call);
Reply release(Call call);
Reply status(Call call);
Reply log(Call call);
Reply checkpoints(Call call);
Reply saveCheckpoint(Call call);
Reply loadCheckpoint(Call call);
Reply removeCheckpoint(Call call);

// storage.cpp
Reply systems(Call call);
Reply listDatasets(Call call);
Reply addDataset(Call call);
Reply removeDataset(Call call);
Reply disk(Call call);
Reply forget(Call call);
Reply clean(Call call);
Reply removeWorkspace(Call call);

// bundles.cpp
Reply planBundle(Call call);
Reply createBundle(Call call);
Reply openBundle(Call call);
Reply listBundles(Call call);
Reply removeBundle(Call call);

// doctor.cpp
Reply doctor(Call call);

} // namespace lineup::service
