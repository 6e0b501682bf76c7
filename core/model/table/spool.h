#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <memory>
#include <string_view>

class QTemporaryFile;

namespace lineup {

// Bytes that are appended, then sealed and only read. Past `memoryBytes` they live in a nameless file in the cache.
class Spool
{
public:
    explicit Spool(qsizetype memoryBytes);
    Spool(Spool &&) noexcept;
    Spool &operator=(Spool &&) noexcept;
    ~Spool();

    Result<> append(std::string_view bytes);
    Result<> seal();

    [[nodiscard]] qint64 size() const { return m_size; }
    [[nodiscard]] bool onDisk() const { return m_file != nullptr; }
    [[nodiscard]] const char *data() const { return m_sealed; } // null until sealed

private:
    Result<> flush();

    qsizetype m_memoryBytes;
    qint64 m_size = 0;
    QByteArray m_pending;
    std::unique_ptr<QTemporaryFile> m_file;
    const char *m_sealed = nullptr;
};

} // namespace lineup
