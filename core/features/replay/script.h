#pragma once

#include "core/features/replay/postgres.h"

namespace lineup::replay {

// Runs a file of SQL, or what pg_dump wrote in any format, on a connection of its own. It gives notes on the statements
// that it left out.
QCoro::Task<Result<QStringList>> runScript(Address database, QString path, std::stop_token stop);

// Runs files of resources/replay, named without ".sql", and then `sql`, all in one transaction.
QCoro::Task<Result<Postgres::Rows>> runShipped(PostgresPtr connection, QStringList names, QByteArray sql = {});

} // namespace lineup::replay
