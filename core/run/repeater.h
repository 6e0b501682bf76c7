#pragma once

#include "core/run/runner.h"

namespace lineup {

// Runs one script again and again. If it leaves anything behind, each run starts from the state that the instance had
// at begin().
class Repeater
{
public:
    struct Crowd {
        QList<double> latencies;
        double seconds = 0;
        QList<Run> runs; // one for each answer that was given, with only its last result
    };

    Repeater(Client *client, Question question, Policy policy, Request request);

    QCoro::Task<Result<>> begin();
    [[nodiscard]] bool changesState() const { return !m_checkpoint.isEmpty(); }
    // Undoes the last run, and reads the tables that it wrote, so that the next one does not meet them cold.
    QCoro::Task<Result<>> rewind();
    // It rewinds if that is still to do. Only the first run reads tables back between its statements.
    QCoro::Task<Run> run();
    // It needs a first run. It is Unsupported for a script that changes the state.
    QCoro::Task<Result<Crowd>> runInCrowd(int clients, int rounds);
    // Leaves the instance as begin() found it, even after a stop.
    QCoro::Task<Result<>> end();

    [[nodiscard]] const std::optional<Run> &first() const { return m_first; }

private:
    Client *m_client;
    Question m_question;
    Policy m_policy;
    Request m_request;
    QString m_checkpoint;
    bool m_changed = false;
    std::optional<Run> m_first;
};

} // namespace lineup
