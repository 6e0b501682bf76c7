#include "core/documents/datafiles/datafile.h"

#include "core/base/files.h"
#include "core/base/tools.h"
#include "core/documents/datafiles/importer.h"

#include <QRegularExpression>

namespace lineup {
namespace {

// From a dataset's column types, such as int16 and decimal(12,2).
QJsonArray resultColumns(const QJsonArray &datasetColumns)
{
    QJsonArray columns;
    for (const QJsonValue &column : datasetColumns) {
        const QString type = column[u"type"].toString().section(u'(', 0, 0);
        columns.append(QJsonObject{{u"name"_s, column[u"name"]},
                                   {u"type"_s, type.startsWith(u"int") ? u"int"_s
                                               : type == u"float64"    ? u"float"_s
                                                                       : type}});
    }
    return columns;
}

Result<TablePtr> decode(const QString &path, const QJsonValue &description, const std::stop_token &stop)
{
    Result<RowDecoder> decoder = RowDecoder::create(resultColumns(description[u"columns"].toArray()));
    LINEUP_TRY(decoder);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()), files::spaceRemedy());
    for (qint64 row = 0; row < maxResultRows && !file.atEnd(); ++row) {
        if (stop.stop_requested())
            return cancelled();
        LINEUP_TRY(decoder->feed(file.readLine()));
    }
    return decoder->finish(!file.atEnd());
}

} // namespace

bool isDataFile(const QString &path)
{
    static const QRegularExpression name(uR"(\.(csv|tsv|tab|psv|jsonl|ndjson|parquet|pq)(\.(gz|bz2|xz|zst))?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name) || QFileInfo(path).isDir();
}

QCoro::Task<Result<DataFile>> readDataFile(QString path, QJsonObject options, std::stop_token stop)
{
    const QStringList paths{path};
    const Result<std::shared_ptr<QTemporaryDir>> scratch = co_await runImporter(u"import"_s, paths, options, stop);
    LINEUP_CO_TRY(scratch);
    const QString out = (*scratch)->filePath(u"out"_s);
    const tools::Job job{{u"unsquashfs"_s, u"-d"_s, out + u"/disk"_s, out + u"/dataset.sqfs"_s, u"0.tsv"_s},
                         tr("read %1").arg(path),
                         (*scratch)->filePath(u"log"_s),
                         [](const QString &) {},
                         stop};
    const Result<> unpacked = co_await tools::run(job);
    LINEUP_CO_TRY(unpacked);
    const Result<QJsonObject> description = files::readJson(out + u"/dataset.json"_s, 1);
    LINEUP_CO_TRY(description);

    DataFile data{.notes = description->value(u"notes").toVariant().toStringList()};
    const std::function<Result<>()> read = [&] {
        return decode(out + u"/disk/0.tsv"_s, (*description)[u"tables"][0], stop).transform([&](const TablePtr &table) {
            data.table = table;
        });
    };
    const Result<> decoded = co_await files::inThread(read);
    LINEUP_CO_TRY(decoded);
    co_return data;
}

} // namespace lineup
