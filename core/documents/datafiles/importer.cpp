#include "core/documents/datafiles/importer.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tools.h"

namespace lineup {

QCoro::Task<Result<std::shared_ptr<QTemporaryDir>>> runImporter(QString verb, QStringList files, QJsonObject options,
                                                                std::stop_token stop)
{
    QDir().mkpath(paths::cache());
    const auto scratch = std::make_shared<QTemporaryDir>(paths::cache() + u"/import-XXXXXX"_s);
    const QString out = scratch->isValid() ? scratch->filePath(u"out"_s) : QString();
    if (out.isEmpty() || !QDir().mkdir(out))
        co_return std::unexpected(files::cannotWrite(paths::cache(), scratch->errorString()));

    tools::Job job{{u"lineup-python"_s, u"-m"_s, u"datasets"_s, verb, out,
                    QString::fromUtf8(QJsonDocument(options).toJson(QJsonDocument::Compact))},
                   tr("read %1").arg(files.join(u", "_s)),
                   scratch->filePath(u"log"_s),
                   [](const QString &) {},
                   stop};
    for (const QString &file : std::as_const(files))
        job.command.append(QFileInfo(file).absoluteFilePath());
    const Result<> done = co_await tools::run(job);
    LINEUP_CO_TRY(done);
    co_return scratch;
}

} // namespace lineup
