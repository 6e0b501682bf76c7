#pragma once

#include "core/model/table/table.h"

#include <QCoroTask>

#include <stop_token>

// Users' CSV, TSV, JSON Lines and Parquet files as tables, read just as they are for a dataset.
namespace lineup {

struct DataFile {
    TablePtr table;
    QStringList notes; // what the importer decided
};

// By its name, and for .json and .txt by whether it holds a result. A folder holds the parts of one table.
bool isDataFile(const QString &path);

// `options` are the importer's. Rows past maxResultRows are left out, and the table is then truncated.
QCoro::Task<Result<DataFile>> readDataFile(QString path, QJsonObject options, std::stop_token stop);

} // namespace lineup
