#pragma once

#include "core/features/replay/changes.h"
#include "core/features/replay/scenario.h"
#include "core/features/replay/server.h"

namespace lineup::replay {

constexpr int maxChangedRows = 100'000; // of one request

struct Changes {
    QList<Entry> entries;
    bool truncated = false;
    qint64 clockMs = 0; // the server's, since 1970
};

// A database that applications change, and that goes back to its base. The kinds are in resources/replay.
class Branch
{
public:
    Branch(Server *server, QString name, Address base, BranchKind kind, std::stop_token stop);

    // Ends all sessions, and takes back every change. What the log cannot undo costs a new copy, as does `anew`.
    QCoro::Task<Result<>> reset(bool anew = false);
    // What has been committed since the last call. It is logged as the work of `request`.
    QCoro::Task<Result<Changes>> take(int request);

    [[nodiscard]] const Address &address() const { return m_address; }
    // Whether the last reset left a copy, whose rows also lie in the order of the base's.
    [[nodiscard]] bool isNewCopy() const { return m_newCopy; }
    // What forced the last reset to make one, or empty.
    [[nodiscard]] QString escape() const { return m_escape; }
    // The latest layout of each table that it has had, by name.
    [[nodiscard]] QHash<QString, LayoutPtr> tables() const;

private:
    QCoro::Task<Result<>> copy();
    QCoro::Task<Result<>> readLayouts();

    Server *m_server;
    QString m_name;
    Address m_base;
    BranchKind m_kind;
    std::stop_token m_stop;
    Address m_address;
    PostgresPtr m_connection;
    QMap<int, LayoutPtr> m_layouts;
    bool m_used = false;
    bool m_newCopy = false;
    QString m_escape;
};

struct Migration {
    QList<Entry> changes; // to rows that were there, at most 1,000 for each set of changed columns
    QStringList notes;
};

QCoro::Task<Result<Migration>> migrate(Address database, QString script, std::stop_token stop);

} // namespace lineup::replay
