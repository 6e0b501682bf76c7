#include "core/features/replay/branch.h"

#include "core/features/replay/script.h"

namespace lineup::replay {

Branch::Branch(Server *server, QString name, Address base, BranchKind kind, std::stop_token stop)
    : m_server(server), m_name(std::move(name)), m_base(std::move(base)), m_kind(kind), m_stop(std::move(stop))
{
}

QCoro::Task<Result<>> Branch::copy()
{
    m_connection.reset();
    const Result<Address> address = co_await m_server->copy(m_name, m_base);
    LINEUP_CO_TRY(address);
    const Result<PostgresPtr> connection = co_await Postgres::connect(*address, m_stop);
    LINEUP_CO_TRY(connection);
    const QStringList files{u"catalog"_s, u"log"_s, m_kind == BranchKind::Undo ? u"undo"_s : u"views"_s};
    LINEUP_CO_TRY(co_await runShipped(*connection, files, "SELECT _lineup.branch()"));
    m_address = *address;
    m_connection = *connection;
    m_layouts.clear();
    m_newCopy = true;
    co_return co_await readLayouts();
}

QCoro::Task<Result<>> Branch::readLayouts()
{
    const QByteArray last = QByteArray::number(m_layouts.isEmpty() ? -100 : m_layouts.lastKey());
    const auto rows = co_await m_connection->run("SELECT id, description FROM _lineup.layouts WHERE id > " + last);
    LINEUP_CO_TRY(rows);
    for (const QStringList &row : *rows)
        m_layouts.insert(row.value(0).toInt(), Layout::fromJson(row.value(1)));
    co_return {};
}

QCoro::Task<Result<>> Branch::reset(bool anew)
{
    m_escape.clear();
    const bool used = std::exchange(m_used, false);
    if (!m_connection || (anew && (used || !m_newCopy)))
        co_return co_await copy();
    if (!used)
        co_return {};
    const auto rows = co_await m_connection->run("SELECT _lineup.reset()");
    if (!rows && rows.error().kind == Error::Kind::Cancelled)
        co_return cancelled();
    m_escape = rows ? rows->value(0).value(0) : rows.error().cause;
    m_newCopy = false;
    if (!m_escape.isEmpty())
        co_return co_await copy();
    co_return {};
}

QCoro::Task<Result<Changes>> Branch::take(int request)
{
    m_used = true;
    // The first row has the latest layout and the time, which saves asking for them after each request.
    const QString sql = u"SELECT max(id), 0, (1000 * extract(epoch FROM now()))::bigint::text FROM _lineup.layouts "
                        u"UNION ALL (SELECT * FROM _lineup.take(%1) LIMIT %2)"_s;
    const auto rows = co_await m_connection->run(sql.arg(request).arg(2 * maxChangedRows + 1).toUtf8());
    LINEUP_CO_TRY(rows);
    Changes changes{.truncated = rows->size() > 2 * maxChangedRows + 1,
                    .clockMs = rows->value(0).value(2).toLongLong()};
    for (const QStringList &row : *rows) {
        const int layout = row.value(0).toInt();
        if (!m_layouts.contains(layout))
            LINEUP_CO_TRY(co_await readLayouts());
        if (const qint64 copies = row.value(1).toLongLong(); copies != 0 && m_layouts.contains(layout))
            changes.entries << Entry::parse(m_layouts.value(layout), copies, row.value(2));
    }
    co_return changes;
}

QHash<QString, LayoutPtr> Branch::tables() const
{
    QHash<QString, LayoutPtr> tables;
    for (const LayoutPtr &layout : m_layouts)
        tables.insert(layout->name, layout);
    return tables;
}

QCoro::Task<Result<Migration>> migrate(Address database, QString script, std::stop_token stop)
{
    const Result<PostgresPtr> connection = co_await Postgres::connect(database, stop);
    LINEUP_CO_TRY(connection);
    const QStringList files{u"catalog"_s, u"migration"_s};
    LINEUP_CO_TRY(co_await runShipped(*connection, files));
    const Result<QStringList> notes = co_await runScript(database, script, stop);
    LINEUP_CO_TRY(notes);
    Migration migration{.notes = *notes};

    const auto dropped = co_await (*connection)->run("SELECT string_agg(name, ', ' ORDER BY name) FROM dropped");
    LINEUP_CO_TRY(dropped);
    if (const QString names = dropped->value(0).value(0); !names.isEmpty())
        migration.notes << tr("The migration drops or renames %1.").arg(names);
    const auto grown = co_await (*connection)->run("SELECT string_agg(name, ', ' ORDER BY name) FROM grown");
    LINEUP_CO_TRY(grown);
    if (const QString names = grown->value(0).value(0); !names.isEmpty())
        migration.notes << tr("The migration adds rows, which are not compared, to %1.").arg(names);
    // A temporary table that is still there when the session ends would be copied with the database.
    const auto rows =
        co_await (*connection)->run("SELECT * FROM _lineup.migrated(1000); DROP SCHEMA _lineup CASCADE; DISCARD TEMP");
    LINEUP_CO_TRY(rows);
    QHash<QString, LayoutPtr> layouts;
    for (const QStringList &row : *rows) {
        LayoutPtr &layout = layouts[row.value(0)];
        if (!layout)
            layout = Layout::fromJson(row.value(0));
        migration.changes << Entry::parse(layout, row.value(1).toLongLong(), row.value(2));
    }
    co_return migration;
}

} // namespace lineup::replay
