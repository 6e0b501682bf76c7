#pragma once

#include "core/base/error.h"

#include <QVariantList>

#include <memory>

struct sqlite3;

namespace lineup {

// One connection to an SQLite file, for one thread. A transaction that is still open at its end is rolled back.
class Database
{
public:
    static Result<Database> open(const QString &path);

    // Runs one statement. Parameters and cells are integers, text or bytes.
    Result<QList<QVariantList>> run(const QByteArray &statement, const QVariantList &parameters = {});
    // The first cell of the first row, or 0.
    Result<qint64> number(const QByteArray &statement);
    [[nodiscard]] std::unexpected<Error> damaged() const;

private:
    struct Close {
        void operator()(sqlite3 *handle) const;
    };
    [[nodiscard]] std::unexpected<Error> lastError() const;

    QString m_path;
    std::unique_ptr<sqlite3, Close> m_handle;
};

} // namespace lineup
