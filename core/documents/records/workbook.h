#pragma once

#include "core/documents/records/record.h"

namespace lineup {

// A file of steps, in order. Reading one runs nothing. These calls block.
struct Workbook {
    static constexpr int format = 2;
    static constexpr qint64 maxStepResultBytes = 16 << 20;
    static constexpr qint64 maxFileBytes = 128 << 20;
    static constexpr auto extension = ".lineup"_L1;

    QString path;
    QList<Record> steps;
    QByteArray digest; // of the file as it was last read or written; empty for a new one

    static Result<Workbook> read(const QString &path);
    // Whether a workbook can hold all of the step's rows.
    static Result<> check(const Record &step);
    // Replaces the file atomically, unless something else has changed it since it was read.
    Result<> write();
};

} // namespace lineup
