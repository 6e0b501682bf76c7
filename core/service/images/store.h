#pragma once

#include "core/base/async.h"
#include "core/base/error.h"
#include "core/base/progress.h"

#include <QHash>

namespace lineup {

// A folder that was made whole and has not changed since.
struct Artifact {
    QString folder;
    QString id; // differs each time that it is made, even from the same inputs

    [[nodiscard]] QString file(const QString &name) const { return folder + u'/' + name; }
    // Empty if it is missing, or if the size or time of one of its files has changed.
    static std::optional<Artifact> at(const QString &folder);
};

// Makes cached folders: each only once however many ask, and never half.
class Store
{
public:
    using Maker = std::function<QCoro::Task<Result<>>(QString scratch, Request)>;

    // The work is stopped when the last one who waits for it is.
    QCoro::Task<Result<Artifact>> obtain(QString folder, Maker make, Request request);
    [[nodiscard]] bool isIdle() const { return m_jobs.isEmpty(); }

    static QString scratchFolder();
    static QString logFile(const QString &name);

private:
    struct Job;
    QCoro::Task<> perform(std::shared_ptr<Job> job, QString folder, Maker make);
    QHash<QString, std::shared_ptr<Job>> m_jobs;
};

} // namespace lineup
