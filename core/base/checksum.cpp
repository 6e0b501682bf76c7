#include "core/base/checksum.h"

#include "core/base/files.h"

#include <xxhash.h>

namespace lineup {

Checksum::Checksum() : m_state(XXH3_createState(), XXH3_freeState)
{
    XXH3_128bits_reset(m_state.get());
}

void Checksum::add(QByteArrayView bytes)
{
    XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size());
}

QCoro::Task<Result<>> Checksum::addFrom(QFile *file, qint64 bytes, std::stop_token stop)
{
    return files::inThread([=, this]() -> Result<> {
        for (qint64 left = bytes; left > 0;) {
            if (stop.stop_requested())
                return cancelled();
            const QByteArray piece = file->read(std::min<qint64>(left, 1 << 20));
            if (piece.isEmpty())
                return fail(tr("Cannot read %1 to its end.").arg(file->fileName()), tr("Try again."));
            add(piece);
            left -= piece.size();
        }
        return {};
    });
}

QString Checksum::text() const
{
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits_digest(m_state.get()));
    return QString::fromLatin1(QByteArrayView(canonical.digest, sizeof canonical.digest).toByteArray().toHex());
}

} // namespace lineup
