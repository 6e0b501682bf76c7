#include "core/service/operations.h"

#include "core/model/catalog/builtins.h"
#include "core/service/datasets/datasets.h"

namespace lineup::service {

Result<QString> Call::resolvedDataset(const QString &name) const
{
    return datasets::canonicalName(name.isEmpty() ? builtins::defaultName(pool->platform().backend->facts().emulated)
                                                  : name);
}

Result<Target> Call::resolved(Target named) const
{
    const Result<QString> dataset = resolvedDataset(named.dataset);
    LINEUP_TRY(dataset);
    named.dataset = *dataset;
    LINEUP_TRY(Shelf::checkName(named.system));
    LINEUP_TRY(Shelf::checkName(u"@"_s + named.slot));
    if (named.version.isEmpty())
        return named;
    const auto system = Catalog::load().and_then([&](const Catalog &all) { return all.system(named.system); });
    LINEUP_TRY(system);
    if (named.version != system->version) {
        return std::unexpected(Error{tr("%1 %2 cannot be installed.").arg(system->name, named.version.left(80)),
                                     tr("Ask for %1, or leave the version out.").arg(system->version),
                                     Error::Kind::Unsupported});
    }
    named.version.clear();
    return named;
}

} // namespace lineup::service
