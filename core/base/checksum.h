#pragma once

#include "core/base/error.h"

#include <QCoroTask>

#include <memory>
#include <stop_token>

class QFile;
struct XXH3_state_s;

namespace lineup {

// The XXH3-128 of bytes that come in pieces.
class Checksum
{
public:
    Checksum();

    void add(QByteArrayView bytes);
    // Reads the next `bytes` of an open file, on another thread.
    QCoro::Task<Result<>> addFrom(QFile *file, qint64 bytes, std::stop_token stop);
    [[nodiscard]] QString text() const;

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

} // namespace lineup
