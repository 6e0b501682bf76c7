#include "core/service/process/processbackend.h"

#include "core/base/files.h"
#include "core/service/process/sandbox.h"

namespace lineup {

Result<std::unique_ptr<Backend>> ProcessBackend::make()
{
    if (!QFileInfo::exists(Sandbox::scripts()))
        return fail(tr("LINEUP_BACKEND is process, which is only for Lineup's own tests."), tr("Unset it."));
    return std::make_unique<ProcessBackend>();
}

Backend::Facts ProcessBackend::facts() const
{
    return {.name = u"process"_s,
            .accelerator = u"process"_s,
            .emulated = true,
            .whyEmulated = tr("LINEUP_BACKEND is process, so engines run in no VM at all."),
            .remedy = tr("Unset it."),
            .qemuVersion = u"none"_s};
}

QCoro::Task<Result<>> ProcessBackend::findQemu()
{
    co_return {};
}

QString ProcessBackend::fingerprint(const QString & /*architecture*/) const
{
    return files::digest({u"process"_s}, {Sandbox::scripts()});
}

QCoro::Task<Result<MachinePtr>> ProcessBackend::boot(Snapshot snapshot, std::optional<Snapshot> loaded,
                                                     std::stop_token /*stop*/) const
{
    co_return Sandbox::launch(snapshot, loaded ? loaded->folder : QString(), snapshot.folder);
}

QCoro::Task<Result<MachinePtr>> ProcessBackend::restore(Origin origin, QString folder, Request request) const
{
    const Snapshot &snapshot = *origin.snapshot;
    const auto sandbox = Sandbox::launch(snapshot, origin.changes.isEmpty() ? snapshot.folder : origin.changes, folder);
    LINEUP_CO_TRY(sandbox);
    const Request unreported{.stop = request.stop}; // To a client, this is all one restore.
    const auto engine = co_await (*sandbox)->startEngine(unreported);
    if (!engine)
        co_await (*sandbox)->gone();
    LINEUP_CO_TRY(engine);
    co_return sandbox;
}

} // namespace lineup
