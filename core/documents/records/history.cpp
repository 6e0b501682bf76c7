#include "core/documents/records/history.h"

#include "core/documents/sqlite/database.h"

namespace lineup {
namespace {

constexpr qint64 applicationId = 0x4C6E7570; // "Lnup"

// Long columns come last, so that a search does not read them.
constexpr std::array schema{
    "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, title TEXT NOT NULL, "
    "systems TEXT NOT NULL, dataset TEXT NOT NULL, verdict TEXT NOT NULL, failed INTEGER NOT NULL, "
    "words TEXT NOT NULL, record TEXT NOT NULL)",
    "CREATE TABLE results (run INTEGER PRIMARY KEY, bytes INTEGER NOT NULL, record BLOB NOT NULL)"};

// Leaves a transaction open. Nothing is written to a file that is not a history of this format.
Result<Database> begin(const QString &path, bool writing)
{
    QDir().mkpath(QFileInfo(path).path());
    writing = writing || QFileInfo(path).size() == 0;
    Result<Database> database = Database::open(path);
    LINEUP_TRY(database);
    LINEUP_TRY(database->run("PRAGMA secure_delete = ON"));
    LINEUP_TRY(database->run(writing ? "BEGIN IMMEDIATE" : "BEGIN"));
    const Result<qint64> tables = database->number("SELECT count(*) FROM sqlite_schema");
    LINEUP_TRY(tables);
    const qint64 id = database->number("PRAGMA application_id").value_or(0);
    const qint64 format = database->number("PRAGMA user_version").value_or(0);
    if (*tables == 0 && id == 0 && format == 0) {
        for (const char *statement : schema)
            LINEUP_TRY(database->run(statement));
        LINEUP_TRY(database->run("PRAGMA application_id = " + QByteArray::number(applicationId)));
        LINEUP_TRY(database->run("PRAGMA user_version = " + QByteArray::number(History::format)));
    } else if (id == applicationId && format > History::format) {
        return fail(tr("%1 was written by a newer Lineup, and is left as it is.").arg(path),
                    tr("Upgrade Lineup, or move the file away to start a new history."));
    } else if (id != applicationId || format < 1) {
        return database->damaged();
    } else if (writing && format < History::format) { // its records are read as they are
        LINEUP_TRY(database->run("PRAGMA user_version = " + QByteArray::number(History::format)));
    }
    return database;
}

QString searchedWords(const Record &record)
{
    QStringList parts{record.title(), record.dataset, record.verdict ? verdictName(*record.verdict) : QString()};
    for (const RecordedPane &pane : record.panes) {
        parts << pane.question.label << pane.question.text;
        if (pane.answer && !*pane.answer)
            parts << tr("failed") << pane.answer->error().cause;
    }
    parts.removeDuplicates();
    return parts.join(u'\n').toCaseFolded();
}

} // namespace

Result<qint64> History::add(const Record &record) const
{
    const Result<QByteArray> bare = recordToJson(record, 0);
    const Result<QByteArray> whole = recordToJson(record, maxRunResultBytes);
    LINEUP_TRY(bare);
    LINEUP_TRY(whole);
    const QByteArray packed = qCompress(*whole, 1);

    Result<Database> database = begin(path, true);
    LINEUP_TRY(database);
    LINEUP_TRY(database->run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                             {record.time.toUTC().toString(Qt::ISODate), record.title(), record.systems(),
                              record.dataset, record.verdict ? verdictName(*record.verdict) : QString(),
                              int(record.hasErrors()), searchedWords(record), QString::fromUtf8(*bare)}));
    const Result<qint64> id = database->number("SELECT last_insert_rowid()");
    LINEUP_TRY(id);
    LINEUP_TRY(database->run("INSERT INTO results VALUES (?, ?, ?)", {*id, packed.size(), packed}));
    LINEUP_TRY(database->run("DELETE FROM results WHERE run IN (SELECT run FROM (SELECT run, sum(bytes) "
                             "OVER (ORDER BY run DESC) AS total FROM results) WHERE total > ?)",
                             {rowBudgetBytes}));
    LINEUP_TRY(database->run("COMMIT"));
    return id;
}

Result<QList<HistoryEntry>> History::search(const QString &words) const
{
    constexpr int maxWords = 50;
    if (!QFileInfo::exists(path))
        return {};
    Result<Database> database = begin(path, false);
    LINEUP_TRY(database);
    QByteArray query = "SELECT id, time, title, systems, dataset, verdict, failed FROM runs WHERE true";
    QVariantList parameters;
    for (const QString &word : words.toCaseFolded().simplified().split(u' ', Qt::SkipEmptyParts).mid(0, maxWords)) {
        query += " AND instr(words, ?)";
        parameters.append(word);
    }
    const auto rows = database->run(query + " ORDER BY id DESC LIMIT " + QByteArray::number(maxListed), parameters);
    LINEUP_TRY(rows);
    QList<HistoryEntry> entries;
    for (const QVariantList &row : *rows) {
        entries.append({row[0].toLongLong(), QDateTime::fromString(row[1].toString(), Qt::ISODate), row[2].toString(),
                        row[3].toString(), row[4].toString(), verdictNamed(row[5].toString()), row[6].toBool()});
    }
    return entries;
}

Result<Record> History::load(qint64 id) const
{
    Result<Database> database = begin(path, false);
    LINEUP_TRY(database);
    const auto rows =
        database->run("SELECT results.record, runs.record FROM runs LEFT JOIN results ON run = id WHERE id = ?", {id});
    LINEUP_TRY(rows);
    if (rows->isEmpty())
        return fail(tr("That run is no longer in the history."), tr("Choose another."));
    const QByteArray packed = rows->first()[0].toByteArray();
    const QByteArray json = packed.isEmpty() ? rows->first()[1].toByteArray() : qUncompress(packed);
    const Result<Record> record = recordFromJson(QJsonDocument::fromJson(json).object());
    if (!record)
        return fail(tr("That run is damaged in %1: %2.").arg(path, record.error().cause), tr("Choose another."));
    return record;
}

Result<> History::remove(qint64 id) const
{
    Result<Database> database = begin(path, true);
    LINEUP_TRY(database);
    LINEUP_TRY(database->run("DELETE FROM runs WHERE id = ?", {id}));
    LINEUP_TRY(database->run("DELETE FROM results WHERE run = ?", {id}));
    LINEUP_TRY(database->run("COMMIT"));
    return {};
}

} // namespace lineup
