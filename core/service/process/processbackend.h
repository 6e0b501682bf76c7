#pragma once

#include "core/service/backend/backend.h"

namespace lineup {

// For tests alone: runs each guest's programs on the host's kernel, through the scripts in tests/sandbox. A snapshot is
// an archive of the files that the guest has written, from which its engine is started anew.
class ProcessBackend : public Backend
{
public:
    // Fails in an installation, which lacks the scripts.
    static Result<std::unique_ptr<Backend>> make();

    [[nodiscard]] Facts facts() const override;
    QCoro::Task<Result<>> findQemu() override;
    [[nodiscard]] QString fingerprint(const QString &architecture) const override;
    [[nodiscard]] QCoro::Task<Result<MachinePtr>> boot(Snapshot snapshot, std::optional<Snapshot> loaded,
                                                       std::stop_token stop) const override;
    [[nodiscard]] QCoro::Task<Result<MachinePtr>> restore(Origin origin, QString folder,
                                                          Request request) const override;
};

} // namespace lineup
