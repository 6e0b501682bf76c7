#pragma once

#include "core/service/bundles/archive.h"

#include <QJsonArray>

// The bundles that have been opened on this machine. Each is told of by its manifest, with "id" and "folder" added.
namespace lineup::bundle {

// All of it or nothing. The user's copies of its workbooks are the reply's "workbooks". It blocks.
Result<QJsonObject> open(const QString &file, const std::function<void(int percent)> &report, std::stop_token stop);
QJsonArray list();
// By its id, or by its name if only one has it.
Result<QString> folderOf(const QString &name);

} // namespace lineup::bundle
