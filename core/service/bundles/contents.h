#pragma once

#include "core/model/catalog/catalog.h"
#include "core/service/backend/snapshot.h"
#include "core/service/bundles/archive.h"

// What goes into a bundle; docs/formats.md has the layout.
namespace lineup::bundle {

constexpr int format = 1;

class Contents
{
public:
    Result<> addSnapshot(const System &system, const Snapshot &snapshot);
    Result<> addWorkbook(const QString &path);
    void addProgram(const QString &path);

    [[nodiscard]] const Files &files() const { return m_files; }
    [[nodiscard]] QJsonObject manifest(const QString &name) const;
    // One line for each system whose licence bars passing it on.
    [[nodiscard]] const QStringList &warnings() const { return m_warnings; }

private:
    void addFolder(const QString &name, const QString &folder);

    Files m_files;
    QJsonArray m_snapshots;
    QStringList m_warnings;
};

// Whether a bundle may have a file of this name. It has no place for a recipe.
bool belongs(const QString &name);

} // namespace lineup::bundle
