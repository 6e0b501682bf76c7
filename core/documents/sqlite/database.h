#pragma once

#include "core/base/error.h"

#include <QVariantList>

#include <functional>
#include <memory>

struct sqlite3;

namespace lineup {

// One connection to an SQLite file, for one thread. A transaction that is still open at its end is rolled back.
class Database
{
public:
    static Result<Database> open(const QString &path);

    // Runs one statement. A parameter is an integer, a double, text or bytes, and an invalid one is NULL.
    // A cell is an integer or bytes.
    Result<QList<QVariantList>> run(const QByteArray &statement, const QVariantList &parameters = {});
    // The first cell of the first row, or 0.
    Result<qint64> number(const QByteArray &statement);
    // Keeps all that `work` writes, or none of it. Other writers wait.
    Result<> inTransaction(const std::function<Result<>()> &work);
    [[nodiscard]] const QString &path() const { return m_path; }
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
