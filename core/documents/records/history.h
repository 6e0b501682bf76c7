#pragma once

#include "core/documents/records/record.h"

namespace lineup {

// A run, as a list shows it.
struct HistoryEntry {
    qint64 id = 0;
    QDateTime time;
    QString title;
    QString systems;
    QString dataset;
    std::optional<Verdict> verdict;
    bool failed = false;
};

// Past runs, in an SQLite file that any number of windows share. Each call blocks, and is one transaction.
struct History {
    static constexpr int format = 2;
    static constexpr qint64 maxRunResultBytes = 4 << 20;
    static constexpr int maxListed = 500;

    QString path;
    qint64 rowBudgetBytes = 256 << 20; // past it the oldest runs lose their rows, and keep all else

    [[nodiscard]] Result<qint64> add(const Record &record) const;
    // The newest runs that hold each of the words, whatever their case.
    [[nodiscard]] Result<QList<HistoryEntry>> search(const QString &words) const;
    [[nodiscard]] Result<Record> load(qint64 id) const;
    [[nodiscard]] Result<> remove(qint64 id) const;
};

} // namespace lineup
