#pragma once

#include "core/service/images/store.h"

#include <QJsonArray>

// Dataset disks: `hits`, generated into the cache, and the user's own, in the data folder.
namespace lineup::datasets {

QString folder();
QString placeInBundle(const QString &name);

// One spelling for each dataset: hits:10000 is hits:10k. It says nothing of whether the user's own exists.
Result<QString> canonicalName(const QString &name);

std::optional<Artifact> find(const QString &name);
QCoro::Task<Result<Artifact>> obtain(Store *store, QString name, Request request);

// Each has "name", "built_in", "tables", "notes" and "bytes".
QJsonArray list();

struct Import {
    QString name;
    QStringList files;
    QJsonObject options;
    bool replace = false;
};
// Gives the entry that list() will have.
QCoro::Task<Result<QJsonObject>> add(Import import, Request request);
Result<> remove(const QString &name);

} // namespace lineup::datasets
