#pragma once

#include "core/model/catalog/catalog.h"
#include "core/service/images/store.h"

// Guest images, built on the host by the scripts in vm-images/ and keyed by their inputs.
namespace lineup::images {

struct Image {
    Artifact base;
    Artifact layer;
};

QString folder();
std::optional<Artifact> findBase(const QString &architecture);
// In the cache, or else in an opened bundle.
std::optional<Image> find(const System &system);
// Their places in a bundle say nothing of recipes, so that it outlives a change to them.
QString baseInBundle(const System &system);
QString layerInBundle(const System &system);
// The system at the version that an opened bundle has, if there is no image of its own. A bundle thus outlives an
// update.
System asBundled(const System &plain);
QCoro::Task<Result<Image>> obtain(Store *store, System system, Request request);

// The folders whose `install` makes the image. For another version than its own, a system may have a second recipe.
QStringList installFolders(const System &system);
// Those that have an image, but for the manifest's and the user's own builds.
QStringList builtVersions(const System &plain);
// Asks the package source that the recipe names, and writes versions.json into `scratch`.
QCoro::Task<Result<>> listVersions(Store *store, System system, QString scratch, Request request);

// The agent and the adapter are a disk of their own, so that a change to them rebuilds no image.
// The key leaves out the agent's modules that this system cannot import.
QString codeKey(const System &system);
QCoro::Task<Result<>> buildCode(System system, QString file, std::stop_token stop);
// Whether two code disks differ only in what did not run. `ranFile` has the agent's answer to `ran`, with the first.
QCoro::Task<bool> runAlike(QString oldCode, QString newCode, QString ranFile);

} // namespace lineup::images
