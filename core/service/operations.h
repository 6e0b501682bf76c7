#pragma once

#include "core/pool/pool.h"

// The service's operations; docs/protocol.md describes each.
namespace lineup::service {

struct Call {
    Pool *pool;
    std::shared_ptr<Workspace> workspace;
    QJsonObject arguments;
    Target target; // with its dataset's name filled in
    std::shared_ptr<Stream> stream;
    Request request;

    [[nodiscard]] InstancePtr instance() const { return pool->instance(workspace, target); }
    [[nodiscard]] QString text(QStringView key) const { return arguments[key].toString(); }
};
using Reply = QCoro::Task<Result<QJsonObject>>;

// engine.cpp: what reaches into a guest
Reply query(Call call);
Reply schema(Call call);
Reply put(Call call);
Reply connect(Call call);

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

// doctor.cpp
Reply doctor(Call call);

} // namespace lineup::service
