#include "core/service/uploads.h"

#include "core/base/checksum.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <QRegularExpression>

namespace lineup::service {
namespace {

constexpr int keptDays = 7;

QString uploadsFolder()
{
    return paths::cache() + u"/uploads"_s;
}

Result<QString> folderOf(const Call &call)
{
    static const QRegularExpression valid(uR"(\A[0-9a-f]{1,64}\z)"_s);
    if (!valid.match(call.text(u"upload")).hasMatch())
        return fail(tr("An upload's id must be hexadecimal."), tr("Check that both ends are up to date."));
    return uploadsFolder() + u'/' + call.text(u"upload");
}

Result<QString> pathOf(const Call &call)
{
    const QString name = call.text(u"name");
    const auto leaves = [](const QString &part) { return part.isEmpty() || part == u"." || part == u".."; };
    if (name.contains(QChar(0)) || std::ranges::any_of(name.split(u'/'), leaves))
        return fail(tr("\"%1\" is not a path within an upload.").arg(name.left(200)), tr("Name the file itself."));
    return folderOf(call).transform([&](const QString &folder) -> QString { return folder + u'/' + name; });
}

// A client that was killed leaves its stream open for a while. The next one for that file takes its place.
void takeOver(const QString &path, const std::shared_ptr<Stream> &stream)
{
    static QHash<QString, std::weak_ptr<Stream>> writers;
    writers.removeIf([](const auto &entry) { return entry.value().expired(); });
    if (const auto earlier = std::exchange(writers[path], stream).lock())
        earlier->reply(fail(tr("Another command has taken over this upload."), tr("Let that one finish.")));
}

QCoro::Task<> removeStale(QString spared)
{
    for (const QString &folder : files::subfolders(uploadsFolder())) {
        if (folder != spared && QFileInfo(folder).lastModified().daysTo(QDateTime::currentDateTime()) > keptDays)
            co_await files::removeInThread(folder);
    }
}

} // namespace

Reply uploaded(Call call)
{
    const auto path = pathOf(call);
    LINEUP_CO_TRY(path);
    takeOver(*path, call.stream);
    QFile file(*path);
    const qint64 bytes = file.open(QIODevice::ReadOnly) ? file.size() : 0;
    Checksum checksum;
    LINEUP_CO_TRY(co_await checksum.addFrom(&file, bytes, call.request.stop));
    co_await removeStale(*folderOf(call));
    co_return QJsonObject{{u"bytes"_s, bytes}, {u"checksum"_s, checksum.text()}};
}

Reply upload(Call call)
{
    call.stream->widenForUpload();
    const auto path = pathOf(call);
    LINEUP_CO_TRY(path);
    const qint64 offset = call.arguments.value(u"offset").toInteger();
    takeOver(*path, call.stream);
    QDir().mkpath(QFileInfo(*path).path());
    QFile file(*path);
    const auto unwritable = [&] { return std::unexpected(files::cannotWrite(*path, file.errorString())); };
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file.resize(std::min(offset, file.size())))
        co_return unwritable();
    LINEUP_CO_TRY(files::needSpace(*path, call.arguments.value(u"bytes").toInteger() - offset));
    Checksum checksum;
    LINEUP_CO_TRY(co_await checksum.addFrom(&file, offset, call.request.stop));
    if (!call.stream->isOpen())
        co_return cancelled();

    std::optional<Result<>> outcome;
    Wakeup ended;
    call.stream->receive([&](const QByteArray &data) {
        if (outcome)
            return;
        checksum.add(data);
        if (file.write(data) != data.size())
            outcome = unwritable();
        else if (data.isEmpty())
            outcome.emplace();
        call.stream->credit(data.size());
        ended.notify();
    });
    co_await ended.until([&] { return outcome.has_value(); }, QDeadlineTimer::Forever, call.request.stop);
    call.stream->receive({});
    LINEUP_CO_TRY(outcome.value_or(cancelled()));
    co_return QJsonObject{{u"folder"_s, *folderOf(call)}, {u"checksum"_s, checksum.text()}};
}

Reply removeUpload(Call call)
{
    const auto folder = folderOf(call);
    LINEUP_CO_TRY(folder);
    co_await files::removeInThread(*folder);
    co_return QJsonObject();
}

} // namespace lineup::service
