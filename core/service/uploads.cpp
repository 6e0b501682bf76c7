#include "core/base/checksum.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/protocol/datasets.h"
#include "core/service/operations.h"

#include <QRegularExpression>

// Files that a client on another machine sends, to make a dataset of. They are kept until then, so that an upload that
// broke off resumes.
namespace lineup::service {
namespace {

constexpr int keptDays = 7;

QString uploadsFolder()
{
    return paths::cache() + u"/uploads"_s;
}

Result<QString> folderOf(const QString &upload)
{
    static const QRegularExpression valid(uR"(\A[0-9a-f]{1,64}\z)"_s);
    if (!valid.match(upload).hasMatch())
        return fail(tr("An upload's id must be hexadecimal."), tr("Check that both ends are up to date."));
    return uploadsFolder() + u'/' + upload;
}

Result<QString> pathOf(const UploadFile &file)
{
    const QString &name = file.name;
    const auto leaves = [](const QString &part) { return part.isEmpty() || part == u"." || part == u".."; };
    if (name.contains(QChar(0)) || std::ranges::any_of(name.split(u'/'), leaves))
        return fail(tr("\"%1\" is not a path within an upload.").arg(name.left(200)), tr("Name the file itself."));
    return folderOf(file.upload).transform([&](const QString &folder) -> QString { return folder + u'/' + name; });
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

ReplyTo<op::Uploaded> uploaded(Call call, op::Uploaded request)
{
    const auto path = pathOf(request.file);
    LINEUP_CO_TRY(path);
    takeOver(*path, call.stream);
    QFile file(*path);
    const qint64 bytes = file.open(QIODevice::ReadOnly) ? file.size() : 0;
    Checksum checksum;
    LINEUP_CO_TRY(co_await checksum.addFrom(&file, bytes, call.request.stop));
    co_await removeStale(*folderOf(request.file.upload));
    co_return UploadedPart{bytes, checksum.text()};
}

ReplyTo<op::Upload> upload(Call call, op::Upload request)
{
    call.stream->widenForUpload();
    const auto path = pathOf(request.file);
    LINEUP_CO_TRY(path);
    const qint64 offset = request.offset;
    takeOver(*path, call.stream);
    QDir().mkpath(QFileInfo(*path).path());
    QFile file(*path);
    const auto unwritable = [&] { return std::unexpected(files::cannotWrite(*path, file.errorString())); };
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file.resize(std::min(offset, file.size())))
        co_return unwritable();
    LINEUP_CO_TRY(files::needSpace(*path, request.bytes - offset));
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
    co_return UploadedFile{*folderOf(request.file.upload), checksum.text()};
}

ReplyTo<op::RemoveUpload> removeUpload(Call /*call*/, op::RemoveUpload request)
{
    const auto folder = folderOf(request.upload);
    LINEUP_CO_TRY(folder);
    co_await files::removeInThread(*folder);
    co_return Done();
}

} // namespace

void addUploads(Operations &operations)
{
    operations.add(uploaded);
    operations.add(upload);
    operations.add(removeUpload);
}

} // namespace lineup::service
