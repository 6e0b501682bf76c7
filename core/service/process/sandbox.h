#pragma once

#include "core/service/backend/machine.h"

namespace lineup {

// A guest's programs in namespaces of their own. Only its files can be saved, and a pause does not hold it up.
class Sandbox : public Machine
{
public:
    static QString scripts();
    // `saved` is a folder that freeze() or saveChanges() has filled, or empty.
    static Result<MachinePtr> launch(const Snapshot &snapshot, const QString &saved, const QString &folder);

    [[nodiscard]] bool isEmulated() const override { return true; }
    [[nodiscard]] bool hasLostMemory() const override { return false; }
    [[nodiscard]] qint64 diskBytes() const override;
    QCoro::Task<Result<qint64>> diskReadBytes() override;
    QCoro::Task<Result<>> dropFromPageCache() override;
    // The version ends in "(no VM)", and goes wherever the guest's answers and timings do.
    QCoro::Task<Result<Engine>> startEngine(Request request) override;
    QCoro::Task<Result<>> freeze(std::stop_token stop) override;
    // Restarts the engine, which ends its sessions.
    QCoro::Task<Result<>> saveChanges(QString folder) override;
    [[nodiscard]] Result<> checkSavable() const override;

private:
    using Machine::Machine;
    void kill() override;
    QCoro::Task<Result<>> setRunning(bool running) override;
    [[nodiscard]] QString describeExit(const QProcess &process) const override;
    QCoro::Task<Result<>> stopAndPack(QString target, std::stop_token stop);
    [[nodiscard]] QString place() const { return folder() + u"/sandbox"_s; }

    bool m_inMemory = false;
};

} // namespace lineup
