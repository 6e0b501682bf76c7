#pragma once

#include "core/base/error.h"

#include <QCoroTask>
#include <QTemporaryDir>

#include <stop_token>

namespace lineup {

// Runs a verb of vm-images/datasets on this machine. What it made is in the folder's "out".
QCoro::Task<Result<std::shared_ptr<QTemporaryDir>>> runImporter(QString verb, QStringList files, QJsonObject options,
                                                                std::stop_token stop);

} // namespace lineup
