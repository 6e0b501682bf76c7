#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup::bench {

// One question, in each system's language.
struct Task {
    QString name;
    QMap<QString, Result<QString>> texts; // by system; the error says why it has none
    std::optional<Sample> sample;
};

struct Suite {
    static constexpr qint64 maxFileBytes = 1 << 20;
    static constexpr int maxQueries = 1000;

    QList<Task> tasks;
    QMap<QString, QString> setups; // by system

    // Leaves out the samples on which engines are meant to disagree, unless `names` asks for them.
    static Result<Suite> ofSamples(const Catalog &catalog, const QList<System> &systems, const QStringList &names);
    // A file for all the systems, or a folder with a file for each language or system.
    static Result<Suite> read(const QString &path, const Catalog &catalog, const QList<System> &systems,
                              const QStringList &names);
};

} // namespace lineup::bench
