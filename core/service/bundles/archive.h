#pragma once

#include "core/base/error.h"

#include <QMap>

#include <functional>
#include <stop_token>

// A bundle's container: a pax archive in zstd, with a manifest first and a checksum last. These calls block.
namespace lineup::bundle {

using Files = QMap<QString, QString>; // a name in the archive, to the file on disk

struct Transfer {
    std::function<void(qint64 bytes)> onBytes; // those done so far, on the calling thread
    std::stop_token stop;
};

// What the files take in the archive before compression: their sizes without their holes.
qint64 dataBytes(const QStringList &paths);

// Replaces `file` atomically.
Result<> writeArchive(const QString &file, const QJsonObject &manifest, const Files &files, const Transfer &transfer);

struct Admission {
    // Sees the manifest before anything is written. It gives the most bytes that may follow.
    std::function<Result<qint64>(const QJsonObject &)> manifest;
    std::function<bool(const QString &name)> name;
};

// Fills the empty `folder`, which the caller discards on failure. It gives the checksum.
Result<QString> readArchive(const QString &file, const QString &folder, const Admission &admit,
                            const Transfer &transfer);

} // namespace lineup::bundle
