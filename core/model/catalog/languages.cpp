#include "core/model/catalog/languages.h"

#include "core/base/paths.h"
#include "core/model/catalog/dialectkeys.h"

namespace lineup {

Result<Languages> Languages::load()
{
    Result<TomlFile> file = TomlFile::open(paths::shipped(u"resources/languages.toml"_s), 1);
    LINEUP_TRY(file);
    Languages languages;
    if (const toml::array *entries = file->root()["language"].as_array(); entries && entries->is_array_of_tables()) {
        for (const toml::node &entry : *entries) {
            Language &language = languages.m_known.emplaceBack();
            file->read(*entry.as_table(), "id", language.id);
            file->read(*entry.as_table(), "name", language.name);
            file->read(*entry.as_table(), "extension", language.extension);
            file->read(*entry.as_table(), "portable", language.portable);
        }
    }
    if (const toml::table *dialects = file->subtable(file->root(), "dialect")) {
        for (const auto &[extension, node] : *dialects) {
            if (const toml::table *table = file->subtable(*dialects, extension.str()))
                readDialect(*file, *table, languages.m_dialects[QString::fromUtf8(extension.str())]);
        }
    }
    LINEUP_TRY(file->status());
    return languages;
}

Dialect Languages::dialectOf(const System &system) const
{
    if (system.language == u"sql")
        return Dialect::standardSql();
    const auto found = std::ranges::find(m_known, system.language, &Language::id);
    return m_dialects.value(system.extension.isEmpty() && found != m_known.end() ? found->extension : system.extension);
}

void Languages::describe(TomlFile &manifest, System &system) const
{
    const auto found = std::ranges::find(m_known, system.language, &Language::id);
    const Language language =
        found == m_known.end() ? Language{system.language, system.language, system.language} : *found;
    system.languageName = language.name;
    system.languageRank = int(found - m_known.begin());
    system.extension = language.extension;
    system.portable = language.portable;

    const toml::node *node = manifest.root().get("language");
    if (!node || found != m_known.end())
        return;
    if (!manifest.root().contains("language_name")) {
        QStringList ids;
        for (const Language &known : m_known)
            ids.append(known.id);
        manifest.reject(*node, tr("the language \"%1\" is unknown.").arg(system.language),
                        tr("Use one of: %1. For a new one, add language_name = \"...\".").arg(ids.join(u", "_s)));
    } else if (!Catalog::isId(system.language)) {
        manifest.reject(*node, tr("the language \"%1\" is no id.").arg(system.language),
                        tr("Use up to 40 lower-case letters, digits, dots and dashes."));
    }
}

} // namespace lineup
