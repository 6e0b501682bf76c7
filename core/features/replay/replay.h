#pragma once

#include "core/features/replay/report.h"
#include "core/features/replay/server.h"

// Diff testing: the same requests go to v1, to v2 and to mixtures of both, each time on a branch of one database.
namespace lineup::replay {

struct ReplayOptions {
    Venue venue;
    QString schedule;      // only this one, as Schedule::parse() takes it
    int mostSchedules = 0; // 0 for all
    bool shrink = true;
    QStringList arguments; // see Report
    Request request;
    std::function<void(const QString &)> onActivity;
    std::function<void(const Report &)> onSchedule; // the report so far
};

// Whatever happens, it ends the applications and drops its databases. The venue's client must outlive it.
QCoro::Task<Result<Report>> run(Scenario scenario, ReplayOptions options);

struct RecordOptions {
    Venue venue;
    QString file;
    quint16 port = 0;
    Request request;
    std::function<void(quint16 port)> onListening;
    std::function<void(const QString &)> onLine;
};

// Runs v1 behind a proxy on loopback, and writes what passes as JSON Lines until it is stopped. It gives their number.
QCoro::Task<Result<int>> record(Scenario scenario, RecordOptions options);

} // namespace lineup::replay
