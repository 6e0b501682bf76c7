#pragma once

#include "core/features/replay/invocation.h"
#include "core/features/replay/report.h"

#include <QObject>

#include <stop_token>

namespace lineup {
class Client;
}

namespace lineup::replay {

// A replay, as the window starts and watches it.
class Job : public QObject
{
    Q_OBJECT
public:
    explicit Job(Client *client) : m_client(client) {}
    ~Job() override;

    // The user must have confirmed the invocation's server. A guest gets `dataset`, which the replay does not read.
    void start(const Invocation &invocation, const QString &dataset);
    void stop() { m_stop.request_stop(); }

    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] const QString &activity() const { return m_activity; }
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }
    // Until it ends without a failure, this has only the schedules so far.
    [[nodiscard]] const Report &report() const { return m_report; }

Q_SIGNALS:
    void changed();
    void reportChanged();

private:
    void show(const Report &report);
    void end(const Result<Report> &outcome);

    Client *m_client;
    bool m_running = false;
    QString m_activity;
    std::optional<Error> m_failure;
    Report m_report;
    std::stop_source m_stop;
};

} // namespace lineup::replay
