#include "core/service/pool/platform.h"

#include "core/service/backend/usage.h"
#include "core/service/process/processbackend.h"
#include "core/service/vm/vmbackend.h"

#include <QThread>

namespace lineup {
namespace {

Result<std::unique_ptr<Backend>> backendNamed(const QString &name)
{
    if (name == u"process")
        return ProcessBackend::make();
    if (!name.isEmpty() && name != u"vm")
        return fail(tr("LINEUP_BACKEND is \"%1\".").arg(name), tr("Unset it, or set it to vm or process."));
    const auto hypervisor = Hypervisor::probe();
    LINEUP_TRY(hypervisor);
    return std::make_unique<VmBackend>(*hypervisor);
}

} // namespace

Result<Platform> Platform::probe()
{
    auto backend = backendNamed(qEnvironmentVariable("LINEUP_BACKEND"));
    LINEUP_TRY(backend);
    const Accelerator accelerator = (*backend)->facts().emulated ? Accelerator::Tcg : Accelerator::Kvm;
    const auto settings = Settings::load(
        Settings::path(), Settings::defaults(accelerator, QThread::idealThreadCount(), usage::hostMemoryBytes()));
    LINEUP_TRY(settings);
    return Platform{*std::move(backend), *settings};
}

} // namespace lineup
