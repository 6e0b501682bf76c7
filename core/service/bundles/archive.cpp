#include "core/service/bundles/archive.h"

#include "core/base/checksum.h"
#include "core/base/files.h"

#include <QSaveFile>
#include <QThread>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

namespace lineup::bundle {
namespace {

const QString manifestName = u"bundle.json"_s;
const QString checksumName = u"checksum"_s;
constexpr qint64 pieceBytes = 1 << 20;
constexpr int maxFiles = 100'000;

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;
using Entry = std::unique_ptr<archive_entry, decltype(&archive_entry_free)>;

struct Extent {
    qint64 begin;
    qint64 end;
};

QList<Extent> extentsOf(const QFile &file)
{
    QList<Extent> extents;
    for (qint64 begin = 0; (begin = lseek(file.handle(), begin, SEEK_DATA)) >= 0; begin = extents.last().end)
        extents.append({begin, lseek(file.handle(), begin, SEEK_HOLE)});
    return extents;
}

// It does not depend on the pieces in which a file comes.
class Digest
{
public:
    void beginFile(archive_entry *entry)
    {
        m_sum.add(QByteArrayView(archive_entry_pathname(entry)));
        addNumber(archive_entry_size(entry));
        addNumber(millisecondsOf(entry));
        m_next = 0;
    }

    void add(qint64 offset, QByteArrayView bytes)
    {
        if (offset != m_next && !bytes.isEmpty())
            addNumber(offset);
        m_sum.add(bytes);
        m_next = bytes.isEmpty() ? m_next : offset + bytes.size();
    }

    [[nodiscard]] QString text() const { return m_sum.text(); }

    static qint64 millisecondsOf(archive_entry *entry)
    {
        return qint64(quint64(archive_entry_mtime(entry)) * 1000 + archive_entry_mtime_nsec(entry) / 1'000'000);
    }

private:
    void addNumber(qint64 number)
    {
        const qint64_le stored(number);
        m_sum.add({reinterpret_cast<const char *>(&stored), sizeof stored});
    }

    Checksum m_sum;
    qint64 m_next = 0;
};

class Writer
{
public:
    Writer(const QString &path, const Transfer &transfer) : m_file(path), m_transfer(transfer) {}

    Result<> open()
    {
        if (!m_file.open(QIODevice::WriteOnly))
            return std::unexpected(files::cannotWrite(m_file.fileName(), m_file.errorString()));
        archive_write_set_format_pax(m_archive.get());
        archive_write_add_filter_zstd(m_archive.get());
        archive_write_set_filter_option(m_archive.get(), "zstd", "threads",
                                        QByteArray::number(QThread::idealThreadCount()).constData());
        return check(archive_write_open_fd(m_archive.get(), m_file.handle()));
    }

    Result<> addText(const QString &name, const QByteArray &text)
    {
        LINEUP_TRY(begin(name, text.size(), QDateTime::currentMSecsSinceEpoch(), {{0, text.size()}}));
        m_digest.add(0, text);
        return put(text);
    }

    Result<> addFile(const QString &name, const QString &path)
    {
        QFile source(path);
        const auto unreadable = [&] {
            return fail(tr("Cannot read %1: %2.").arg(path, source.errorString()), tr("Check it, and try again."));
        };
        if (!source.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return unreadable();
        const QList<Extent> extents = extentsOf(source);
        const qint64 size = source.size();
        LINEUP_TRY(begin(name, size, source.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(), extents));
        qint64 at = 0;
        for (const Extent &extent : extents) {
            LINEUP_TRY(skip(extent.begin - at));
            source.seek(extent.begin);
            for (at = extent.begin; at < extent.end;) {
                const QByteArray piece = source.read(std::min(pieceBytes, extent.end - at));
                if (piece.isEmpty())
                    return unreadable();
                m_digest.add(at, piece);
                LINEUP_TRY(put(piece));
                at += piece.size();
                m_transfer.onBytes(m_done += piece.size());
            }
        }
        return skip(size - at);
    }

    Result<> close()
    {
        LINEUP_TRY(addText(checksumName, m_digest.text().toLatin1()));
        LINEUP_TRY(check(archive_write_close(m_archive.get())));
        if (!m_file.commit())
            return std::unexpected(files::cannotWrite(m_file.fileName(), m_file.errorString()));
        return {};
    }

private:
    Result<> begin(const QString &name, qint64 size, qint64 milliseconds, const QList<Extent> &extents)
    {
        const Entry entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toLatin1().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), size);
        archive_entry_set_mtime(entry.get(), milliseconds / 1000, milliseconds % 1000 * 1'000'000);
        for (const Extent &extent : extents)
            archive_entry_sparse_add_entry(entry.get(), extent.begin, extent.end - extent.begin);
        if (extents.isEmpty() && size > 0) // all of it is a hole
            archive_entry_sparse_add_entry(entry.get(), size, 0);
        m_digest.beginFile(entry.get());
        return check(archive_write_header(m_archive.get(), entry.get()));
    }

    Result<> put(QByteArrayView bytes)
    {
        if (m_transfer.stop.stop_requested())
            return cancelled();
        return check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()));
    }

    // The library wants to be handed a hole's bytes, and drops them.
    Result<> skip(qint64 bytes)
    {
        for (; bytes > 0; bytes -= pieceBytes)
            LINEUP_TRY(put(QByteArrayView(m_zeros).first(std::min(bytes, pieceBytes))));
        return {};
    }

    [[nodiscard]] Result<> check(qint64 status) const
    {
        if (status >= 0)
            return {};
        return std::unexpected(files::cannotWrite(m_file.fileName(), qt_error_string(archive_errno(m_archive.get()))));
    }

    QSaveFile m_file;
    Transfer m_transfer;
    Archive m_archive{archive_write_new(), archive_free};
    Digest m_digest;
    QByteArray m_zeros{pieceBytes, '\0'};
    qint64 m_done = 0;
};

class Reader
{
public:
    Reader(QString path, const Transfer &transfer) : m_path(std::move(path)), m_transfer(transfer) {}

    Result<QJsonObject> open()
    {
        if (QFile file(m_path); !file.open(QIODevice::ReadOnly))
            return fail(tr("Cannot read %1: %2.").arg(m_path, file.errorString()), tr("Check the name."));
        archive_read_support_filter_zstd(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        if (archive_read_open_filename(m_archive.get(), qUtf8Printable(m_path), pieceBytes) != ARCHIVE_OK ||
            next() != manifestName)
            return fail(tr("%1 is not a Lineup bundle, or its start is damaged.").arg(m_path),
                        tr("Copy it again. `lineup bundle create` makes one."));
        return text().transform([](const QByteArray &json) { return QJsonDocument::fromJson(json).object(); });
    }

    Result<QString> unpack(const QString &folder, qint64 maxBytes, const Admission &admit)
    {
        m_done = 0;
        m_maxBytes = maxBytes;
        for (int count = 0; count < maxFiles; ++count) {
            const QString sum = m_digest.text();
            const Result<QString> name = next();
            LINEUP_TRY(name);
            if (*name == checksumName)
                return finish(sum);
            const QStringList parts = name->split(u'/');
            if (parts.contains(u"..") || parts.contains(QString()) || !admit.name(*name) ||
                archive_entry_filetype(m_entry) != AE_IFREG || archive_entry_hardlink(m_entry))
                return fail(tr("%1 holds \"%2\", which a bundle may not have.").arg(m_path, name->left(200)),
                            tr("Nothing was changed. Ask for a bundle made by `lineup bundle create`."));
            LINEUP_TRY(save(folder + u'/' + *name));
        }
        return damaged(tr("it has over %1 files").arg(maxFiles));
    }

private:
    using Sink = std::function<Result<>(qint64 offset, QByteArrayView)>;

    Result<QString> next()
    {
        if (archive_read_next_header(m_archive.get(), &m_entry) != ARCHIVE_OK || !archive_entry_pathname(m_entry))
            return damaged();
        m_digest.beginFile(m_entry);
        return QString::fromLatin1(archive_entry_pathname(m_entry));
    }

    Result<> drain(const Sink &sink)
    {
        const void *data = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        while (!m_transfer.stop.stop_requested()) {
            const int status = archive_read_data_block(m_archive.get(), &data, &size, &offset);
            if (status == ARCHIVE_EOF)
                return {};
            if (status != ARCHIVE_OK)
                return damaged();
            m_done += qint64(size);
            if (m_done > m_maxBytes)
                return damaged(tr("it holds more than it declares"));
            const QByteArrayView piece(static_cast<const char *>(data), qsizetype(size));
            m_digest.add(offset, piece);
            LINEUP_TRY(sink(offset, piece));
            m_transfer.onBytes(m_done);
        }
        return cancelled();
    }

    Result<QByteArray> text()
    {
        QByteArray all;
        LINEUP_TRY(drain([&all](qint64, QByteArrayView piece) {
            all += piece;
            return Result<>();
        }));
        return all;
    }

    Result<> save(const QString &path)
    {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        const auto check = [&file](bool done) {
            return done ? Result<>() : std::unexpected(files::cannotWrite(file.fileName(), file.errorString()));
        };
        LINEUP_TRY(check(file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)));
        LINEUP_TRY(drain([&](qint64 offset, QByteArrayView piece) {
            return check(file.seek(offset) && file.write(piece.data(), piece.size()) == piece.size());
        }));
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(Digest::millisecondsOf(m_entry));
        return check(file.resize(archive_entry_size(m_entry)) && file.setFileTime(time, QFile::FileModificationTime) &&
                     fsync(file.handle()) == 0);
    }

    Result<QString> finish(const QString &sum)
    {
        m_maxBytes = m_done + sum.size();
        const Result<QByteArray> stored = text();
        LINEUP_TRY(stored);
        if (*stored != sum.toLatin1())
            return damaged(tr("its checksum is wrong"));
        if (archive_read_next_header(m_archive.get(), &m_entry) != ARCHIVE_EOF)
            return damaged();
        return sum;
    }

    [[nodiscard]] std::unexpected<Error> damaged(QString why = {}) const
    {
        if (why.isEmpty())
            why = QString::fromUtf8(archive_error_string(m_archive.get()));
        return fail(tr("%1 is damaged or cut off: %2.").arg(m_path, why.isEmpty() ? tr("its end is wrong") : why),
                    tr("Nothing was changed. Copy it again."));
    }

    QString m_path;
    Transfer m_transfer;
    Archive m_archive{archive_read_new(), archive_free};
    archive_entry *m_entry = nullptr; // the archive's
    Digest m_digest;
    qint64 m_done = 0;
    qint64 m_maxBytes = pieceBytes; // at first, of the manifest
};

} // namespace

qint64 dataBytes(const QStringList &paths)
{
    qint64 bytes = 0;
    for (const QString &path : paths) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            for (const Extent &extent : extentsOf(file))
                bytes += extent.end - extent.begin;
        }
    }
    return bytes;
}

Result<> writeArchive(const QString &file, const QJsonObject &manifest, const Files &files, const Transfer &transfer)
{
    Writer writer(file, transfer);
    LINEUP_TRY(writer.open());
    LINEUP_TRY(writer.addText(manifestName, QJsonDocument(manifest).toJson()));
    for (const auto &[name, path] : files.asKeyValueRange())
        LINEUP_TRY(writer.addFile(name, path));
    return writer.close();
}

Result<QString> readArchive(const QString &file, const QString &folder, const Admission &admit,
                            const Transfer &transfer)
{
    Reader reader(file, transfer);
    const Result<QJsonObject> manifest = reader.open();
    LINEUP_TRY(manifest);
    const Result<qint64> maxBytes = admit.manifest(*manifest);
    LINEUP_TRY(maxBytes);
    const Result<QString> sum = reader.unpack(folder, *maxBytes, admit);
    LINEUP_TRY(sum);
    LINEUP_TRY(files::writeJson(folder + u'/' + manifestName, *manifest));
    return sum;
}

} // namespace lineup::bundle
