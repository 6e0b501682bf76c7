#include "core/documents/datafiles/datafile.h"

#include "core/base/files.h"
#include "core/documents/datafiles/importer.h"
#include "core/documents/datafiles/plainfile.h"

#include <QCoroFuture>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtConcurrentRun>

namespace lineup {
namespace {

constexpr qint64 headBytes = 1 << 16;

Result<TablePtr> decodeRows(std::string_view text, const QJsonObject &description, const std::stop_token &stop)
{
    Result<RowDecoder> decoder = RowDecoder::create(description[u"columns"].toArray());
    LINEUP_TRY(decoder);
    for (qint64 row = 0; row < maxResultRows && !text.empty(); ++row) {
        if (stop.stop_requested())
            return cancelled();
        const size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        LINEUP_TRY(decoder->feed(text.substr(0, length)));
        text.remove_prefix(length);
    }
    return decoder->finish(!text.empty());
}

Result<TablePtr> readTable(const QString &path, const QJsonObject &description, const std::stop_token &stop)
{
    QFile file(path);
    const uchar *mapped = file.open(QIODevice::ReadOnly) && file.size() > 0 ? file.map(0, file.size()) : nullptr;
    if (file.error() != QFileDevice::NoError)
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()), tr("Copy it to a local disk."));
    const std::string_view text(reinterpret_cast<const char *>(mapped), mapped ? size_t(file.size()) : 0);
    return description.contains(u"plan") ? readPlainFile(text, description, stop) : decodeRows(text, description, stop);
}

// The table is null if the importer gave a plan, and the file did not keep to it.
QCoro::Task<Result<DataFile>> readWith(QString verb, QString path, QJsonObject options, std::stop_token stop)
{
    const QStringList paths{path};
    const Result<std::shared_ptr<QTemporaryDir>> scratch = co_await runImporter(verb, paths, options, stop);
    LINEUP_CO_TRY(scratch);
    const Result<QJsonObject> description = files::readJson((*scratch)->filePath(u"out/table.json"_s), 1);
    LINEUP_CO_TRY(description);
    const QString rows = description->contains(u"plan") ? path : (*scratch)->filePath(u"out/rows.tsv"_s);
    const QFuture<Result<TablePtr>> reading = QtConcurrent::run(readTable, rows, *description, stop);
    const Result<TablePtr> table = co_await qCoro(reading).result();
    LINEUP_CO_TRY(table);
    co_return DataFile{*table, description->value(u"notes").toVariant().toStringList()};
}

// A result is one object with "columns" and "rows", or with an "error". A damaged one counts too, for its message.
bool holdsResult(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return true;
    const QByteArray bytes = file.read(headBytes);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString head = QString(decode(bytes)).trimmed();
    if (!head.startsWith(u'{'))
        return head.isEmpty();
    const QJsonObject first = QJsonDocument::fromJson(head.section(u'\n', 0, 0).toUtf8()).object();
    if (!first.isEmpty())
        return !head.contains(u'\n') &&
               (first[u"columns"].isArray() || first[u"rows"].isArray() || first[u"error"].isObject());
    static const QRegularExpression key(uR"re("(columns|rows)"\s*:\s*\[|"error"\s*:\s*\{)re"_s);
    return head.contains(key);
}

} // namespace

bool isDataFile(const QString &path)
{
    static const QRegularExpression name(
        uR"(\.(csv|tsv|tab|psv|jsonl|ndjson|parquet|pq|(?<either>json|txt))(?<packed>\.(gz|bz2|xz|zst))?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = name.match(path);
    if (QFileInfo(path).isDir())
        return true;
    return match.hasMatch() && (!match.hasCaptured(u"either") || match.hasCaptured(u"packed") || !holdsResult(path));
}

QCoro::Task<Result<DataFile>> readDataFile(QString path, QJsonObject options, std::stop_token stop)
{
    const Result<DataFile> planned = co_await readWith(u"plan"_s, path, options, stop);
    if (!planned || planned->table)
        co_return planned;
    co_return co_await readWith(u"rows"_s, path, options, stop);
}

} // namespace lineup
