#include "core/model/table/spool.h"

#include "core/base/paths.h"

#include <QDir>
#include <QTemporaryFile>

#include <cstring>
#include <sys/mman.h>

namespace lineup {
namespace {

constexpr qsizetype writeBytes = 1 << 20;
constexpr qsizetype hugePageBytes = 2 << 20;

// Faulting in small pages takes a quarter of the time of reading a large result. What is never written costs nothing.
void reserveHugePages(QByteArray &bytes, qsizetype size)
{
    bytes.reserve(size);
    const auto slack = qsizetype(-quintptr(bytes.data()) % hugePageBytes);
    if (slack < size)
        madvise(bytes.data() + slack, size - slack, MADV_HUGEPAGE);
}

std::unexpected<Error> cannotStore(const QFileDevice &file)
{
    return fail(tr("Cannot keep a large result in %1: %2.").arg(paths::cache(), file.errorString()),
                tr("Free some space there, or ask for fewer rows."));
}

} // namespace

Spool::Spool(qsizetype memoryBytes) : m_memoryBytes(memoryBytes) {}

Spool::Spool(Spool &&) noexcept = default;
Spool &Spool::operator=(Spool &&) noexcept = default;
Spool::~Spool() = default;

Result<> Spool::append(std::string_view bytes)
{
    const qsizetype before = m_pending.size();
    const qsizetype after = before + qsizetype(bytes.size());
    if (after > m_pending.capacity() && after > hugePageBytes && !m_file)
        reserveHugePages(m_pending, std::max(after, m_memoryBytes + writeBytes));
    m_pending.resize(after);
    if (!bytes.empty())
        std::memcpy(m_pending.data() + before, bytes.data(), bytes.size());
    m_size += qint64(bytes.size());
    return m_pending.size() > (m_file ? writeBytes : m_memoryBytes) ? flush() : Result<>();
}

Result<> Spool::flush()
{
    if (!m_file) {
        QDir().mkpath(paths::cache());
        // Qt gives the file no name until one is asked for, so not even a killed process leaves it behind.
        m_file = std::make_unique<QTemporaryFile>(paths::cache() + u"/result-XXXXXX"_s);
        if (!m_file->open())
            return cannotStore(*m_file);
    }
    if (m_file->write(m_pending) != m_pending.size() || !m_file->flush())
        return cannotStore(*m_file);
    m_pending.clear();
    return {};
}

Result<> Spool::seal()
{
    if (!m_file) {
        m_sealed = m_pending.constData();
        return {};
    }
    LINEUP_TRY(flush());
    m_sealed = reinterpret_cast<const char *>(m_file->map(0, m_size));
    if (!m_sealed)
        return cannotStore(*m_file);
    return {};
}

} // namespace lineup
