#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

class TomlFile;

// The query languages that a manifest can name without describing them.
class Languages
{
public:
    static Result<Languages> load();

    // Fills in what follows from `system.language`, or rejects the manifest that names it.
    void describe(TomlFile &manifest, System &system) const;
    // What all systems with its language and its extension share.
    [[nodiscard]] Dialect dialectOf(const System &system) const;

private:
    struct Language {
        QString id;
        QString name;
        QString extension;
        bool portable = true;
    };
    QList<Language> m_known;
    QHash<QString, Dialect> m_dialects; // by extension
};

} // namespace lineup
