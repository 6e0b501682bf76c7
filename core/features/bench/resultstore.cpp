#include "core/features/bench/resultstore.h"

#include "core/base/paths.h"

#include <QDir>
#include <QJsonDocument>

#include <sqlite3.h>

namespace lineup::bench {
namespace {

constexpr int storeFormat = 1;
constexpr int patienceMs = 30'000;
constexpr std::array schema{
    "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, started TEXT NOT NULL,"
    " finished INTEGER NOT NULL, shard INTEGER NOT NULL, shards INTEGER NOT NULL, settings TEXT NOT NULL,"
    " machines TEXT NOT NULL)",
    "CREATE TABLE measurements (run INTEGER NOT NULL REFERENCES runs, median REAL, document TEXT NOT NULL,"
    " system AS (document ->> 'system'), query AS (document ->> 'query'), dataset AS (document ->> 'dataset'),"
    " guest AS (document ->> 'guest'), mode AS (document ->> 'mode'), clients AS (document ->> 'clients'),"
    " verdict AS (document ->> 'verdict'), version AS (document ->> '$.facts.version'))",
    "CREATE INDEX measurements_of_run ON measurements (run)",
    "PRAGMA user_version = 1",
};

template<typename Json>
QString textOf(const Json &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonDocument documentIn(const QVariant &cell)
{
    return QJsonDocument::fromJson(cell.toByteArray());
}

} // namespace

QString ResultStore::defaultPath()
{
    return paths::data() + u"/bench/results.sqlite"_s;
}

Result<ResultStore> ResultStore::open(const QString &path)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    sqlite3 *raw = nullptr;
    sqlite3_open(QFile::encodeName(path).constData(), &raw); // If it fails, so does the first statement.
    ResultStore store;
    store.m_path = path;
    store.m_database.reset(raw, sqlite3_close_v2);
    sqlite3_busy_timeout(raw, patienceMs);
    LINEUP_TRY(store.inTransaction([&]() -> Result<> {
        const Result<Rows> version = store.execute("PRAGMA user_version");
        LINEUP_TRY(version);
        const int format = version->value(0).value(0).toInt();
        if (format > storeFormat)
            return fail(tr("%1 was written by a newer Lineup.").arg(path),
                        tr("Upgrade Lineup, or move the file away."));
        if (format == 0) {
            for (const char *statement : schema)
                LINEUP_TRY(store.execute(statement));
        }
        return {};
    }));
    return store;
}

Result<ResultStore::Rows> ResultStore::execute(const char *sql, const QVariantList &values)
{
    sqlite3_stmt *raw = nullptr;
    int status = sqlite3_prepare_v2(m_database.get(), sql, -1, &raw, nullptr);
    const std::shared_ptr<sqlite3_stmt> statement(raw, sqlite3_finalize);
    // Values go in as text, which the columns' types convert.
    for (int i = 0; i < values.size() && status == SQLITE_OK; ++i) {
        const QByteArray text = values[i].toString().toUtf8();
        if (values[i].isValid())
            status = sqlite3_bind_text(raw, i + 1, text.constData(), int(text.size()), SQLITE_TRANSIENT);
    }
    Rows rows;
    while ((status == SQLITE_OK || status == SQLITE_ROW) && (status = sqlite3_step(raw)) == SQLITE_ROW) {
        QVariantList &row = rows.emplaceBack();
        for (int column = 0; column < sqlite3_column_count(raw); ++column)
            row << QByteArray(reinterpret_cast<const char *>(sqlite3_column_text(raw, column)));
    }
    if (status == SQLITE_DONE)
        return rows;
    return fail(
        tr("Cannot use the results in %1: %2.").arg(m_path, QString::fromUtf8(sqlite3_errmsg(m_database.get()))),
        tr("Check that its folder is writable and has space. If the file is damaged, move it away."));
}

Result<> ResultStore::inTransaction(const std::function<Result<>()> &work)
{
    LINEUP_TRY(execute("BEGIN IMMEDIATE"));
    const Result<> done = work().and_then([this] { return execute("COMMIT").transform([](const Rows &) {}); });
    if (!done)
        std::ignore = execute("ROLLBACK");
    return done;
}

std::shared_ptr<QLockFile> ResultStore::lock(qint64 run) const
{
    auto lock = std::make_shared<QLockFile>(m_path + u".%1.lock"_s.arg(run));
    lock->setStaleLockTime(0); // Only the death of its process frees it.
    return lock->tryLock() ? lock : nullptr;
}

Result<qint64> ResultStore::insertRun(const Report &report)
{
    return execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                   {report.name, report.started, int(report.finished), report.shard.index, report.shard.count,
                    textOf(report.settings), textOf(report.machines)})
        .transform([this](const Rows &) { return qint64(sqlite3_last_insert_rowid(m_database.get())); });
}

Result<> ResultStore::insertMeasurements(qint64 run, const Measurements &measurements)
{
    for (const Measurement &each : measurements) {
        const QVariant median = each.isRanked() ? summarize(each.runs)->median : QVariant();
        LINEUP_TRY(execute("INSERT INTO measurements VALUES (?, ?, ?)", {run, median, textOf(each.toJson())}));
    }
    return {};
}

Result<ResultStore::Claim> ResultStore::begin(Report wanted, bool resume)
{
    const auto isSame = [&](const Report &run) {
        return run.settings == wanted.settings && run.name == wanted.name && run.machines == wanted.machines &&
               run.shard.index == wanted.shard.index && run.shard.count == wanted.shard.count;
    };
    Claim claim;
    LINEUP_TRY(inTransaction([&]() -> Result<> {
        const Result<QList<Report>> runs = list();
        LINEUP_TRY(runs);
        // Only the latest: once the benchmark has run to its end, what was left unfinished before is history.
        const auto latest = std::ranges::find_if(*runs, isSame);
        if (resume && latest != runs->end() && !latest->finished)
            claim.lock = lock(latest->id);
        if (claim.lock)
            return filled(*latest).transform([&](const Report &report) { claim.report = report; });
        wanted.started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
        return insertRun(wanted).transform([&](qint64 id) {
            wanted.id = id;
            claim = {wanted, lock(id)};
        });
    }));
    return claim;
}

Result<> ResultStore::add(qint64 run, const Measurements &measurements)
{
    return inTransaction([&] { return insertMeasurements(run, measurements); });
}

Result<> ResultStore::finish(qint64 run)
{
    return execute("UPDATE runs SET finished = 1 WHERE id = ?", {run}).transform([](const Rows &) {});
}

Result<Report> ResultStore::keep(Report whole)
{
    LINEUP_TRY(inTransaction([&] {
        return insertRun(whole).and_then(
            [&](qint64 id) { return insertMeasurements(whole.id = id, whole.measurements); });
    }));
    return whole;
}

Result<QList<Report>> ResultStore::list()
{
    const Result<Rows> rows =
        execute("SELECT id, name, started, finished, settings, shard, shards, machines FROM runs ORDER BY id DESC");
    LINEUP_TRY(rows);
    QList<Report> runs;
    for (const QVariantList &row : *rows) {
        runs << Report{.id = row[0].toLongLong(),
                       .name = row[1].toString(),
                       .started = row[2].toString(),
                       .finished = row[3].toInt() != 0,
                       .settings = documentIn(row[4]).object(),
                       .shard = {row[5].toInt(), row[6].toInt()},
                       .machines = documentIn(row[7]).array()};
    }
    return runs;
}

Result<Report> ResultStore::filled(Report report)
{
    const Result<Rows> rows = execute("SELECT document FROM measurements WHERE run = ? ORDER BY rowid", {report.id});
    LINEUP_TRY(rows);
    for (const QVariantList &row : *rows) {
        const Result<Measurement> measurement = Measurement::fromJson(documentIn(row[0]).object());
        LINEUP_TRY(measurement);
        report.measurements << *measurement;
    }
    return report;
}

Result<Report> ResultStore::find(const QString &run)
{
    const Result<QList<Report>> runs = list();
    LINEUP_TRY(runs);
    for (const Report &each : *runs) {
        if (QString::number(each.id) == run || (!run.isEmpty() && each.name == run && each.finished))
            return filled(each);
    }
    if (QFileInfo::exists(run))
        return Report::read(run);
    return fail(tr("There is no run \"%1\".").arg(run),
                tr("Give a number from `lineup bench list`, a finished run's name, or an exported JSON file."));
}

} // namespace lineup::bench
