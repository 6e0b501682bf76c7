#pragma once

#include "core/base/error.h"
#include "core/client/ssh/prompt.h"

#include <QThreadPool>

namespace lineup::ssh {

// How a command on the host ended.
struct Ending {
    int status = 0;   // -1 after a signal
    QString messages; // the end of its standard error
};

// The SSH connection to one host, through its jump hosts. It works on a thread of its own, one call after another.
class Tunnel
{
public:
    Tunnel(QString address, QString configFile, Prompter prompter);
    ~Tunnel();
    Q_DISABLE_COPY_MOVE(Tunnel)

    // Replaces the connection, if there is one.
    QCoro::Task<Result<>> connect();
    // `local` is a socket for the command's input and output, or a file for its input. It is closed at the end.
    QCoro::Task<Result<Ending>> run(QString command, int local);
    // Ends the connection, and the call that is under way.
    void hangUp();
    // The same, and forgets the passwords and passphrases.
    void logOut();
    // The same for good, and it waits for the thread. A command whose input has ended gets a second to finish.
    void shutDown();
    // Whether the network caused the last failure, so that another try may succeed.
    [[nodiscard]] bool mayRecover() const { return m_mayRecover; }

private:
    struct Chain;
    Result<> build(const std::stop_token &stop);
    [[nodiscard]] Ask askOnMainThread(const std::stop_token &stop) const;

    const QString m_address;
    const QString m_configFile;
    const Prompter m_prompter;
    std::stop_source m_stop;
    bool m_shutDown = false;
    std::atomic_bool m_mayRecover = false;
    QThreadPool m_thread;

    // Only that thread touches these.
    std::unique_ptr<Chain> m_chain;
    QHash<QString, QByteArray> m_secrets;
};

} // namespace lineup::ssh
