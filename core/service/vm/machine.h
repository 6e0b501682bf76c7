#pragma once

#include "core/protocol/link.h"
#include "core/service/vm/monitor.h"
#include "core/service/vm/qemu.h"

#include <QProcess>

namespace lineup {

// One QEMU process and the agent in its guest. It ends with this object, and with this process. Whoever awaits one of
// its tasks holds a pointer to it.
class Machine : public QObject
{
    Q_OBJECT
public:
    // `name` stands for the guest in errors.
    static Result<std::shared_ptr<Machine>> launch(const Qemu &qemu, VmSpec spec, const QString &name);
    ~Machine() override;

    [[nodiscard]] const VmSpec &spec() const { return m_spec; }
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] qint64 pid() const { return m_process.processId(); }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] QString log() const; // the end of the guest's console, and QEMU's own messages
    void note(const QString &line);    // adds to the log

    [[nodiscard]] Monitor &monitor() { return m_monitor; }

    // The agent.
    [[nodiscard]] Link *agent() { return &m_agent; }
    std::shared_ptr<Stream> open(const QString &op, const QJsonObject &arguments = {});
    // The stream's outcome once it has closed. If the guest has ended, the error says why.
    QCoro::Task<Result<QJsonObject>> outcomeOf(std::shared_ptr<Stream> stream);
    // Ends the guest if there is no answer in time, or if it is stopped.
    QCoro::Task<Result<QJsonObject>> await(std::shared_ptr<Stream> stream, QDeadlineTimer deadline,
                                           std::stop_token stop = {});

    QCoro::Task<Result<>> pause();
    // Also sets the guest's clock, and the first time gives it new random state.
    QCoro::Task<Result<>> resume(std::stop_token stop = {});

    // A baking guest's state apart from its memory, and back.
    QCoro::Task<Result<>> saveTemplate(QString devicesFile);
    QCoro::Task<Result<>> loadDevices(QString devicesFile);
    // A paused clone's difference from its template. Load its pages before its devices.
    QCoro::Task<Result<>> saveChanges(QString devicesFile, QString pagesFile);
    QCoro::Task<Result<>> loadPages(QString pagesFile);

    // The first reason given is the one that is kept.
    void end(const Error &why);
    [[nodiscard]] const std::optional<Error> &whyEnded() const { return m_whyEnded; }
    QCoro::Task<> gone(); // ends it, and waits for the process

Q_SIGNALS:
    void ended();

private:
    Machine(VmSpec spec, QString name, int monitorSocket, int agentSocket);
    void record(const QByteArray &output);
    void noteExit();
    QCoro::Task<Result<>> explained(Result<> result);

    VmSpec m_spec;
    QString m_name;
    QProcess m_process;
    Monitor m_monitor;
    Link m_agent;
    QByteArray m_log;
    bool m_paused;
    bool m_seeded = false;
    std::optional<Error> m_whyEnded;
    Wakeup m_changed;
};

} // namespace lineup
