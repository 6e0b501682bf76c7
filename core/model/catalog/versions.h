#pragma once

#include "core/model/catalog/catalog.h"

// The names of versions. A release is numbers with dots. The name of a user's own build starts with a letter.
namespace lineup::versions {

// The two parts of SYSTEM@VERSION. An id without a version has an empty one.
QString systemOf(const QString &id);
QString versionOf(const QString &id);
QString idOf(const QString &system, const QString &version);

bool isWellFormed(const QString &version);
bool isRelease(const QString &version);
bool isBuildName(const QString &version);

// Oldest first, each once, and own builds after all releases.
QStringList sorted(QStringList versions);
// Whether `version` is `wanted`, or one of its series: 16.4 is of 16, and 160 is not.
bool isOf(const QString &wanted, const QString &version);
// `wanted` itself, or else the newest of its series. The error names the nearest.
Result<QString> pick(const System &system, const QString &wanted, const QStringList &available);

// The same system, with that version in its id and name.
System at(System plain, const QString &version);
// Whether the engine calls itself that release, where the system's version is one.
bool isReported(const System &system, const QString &reported);
// The system's version, unless the engine reports another, as in a workspace that was made before an update.
QString shown(const System &system, const QString &reported);
// Fails if the engine calls itself another release than the one that was asked for.
Result<> checkReported(const System &system, const QString &reported);

} // namespace lineup::versions
