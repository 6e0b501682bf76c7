#include "core/model/catalog/dialect.h"

#include "core/model/catalog/tomlfile.h"

namespace lineup {

void Dialect::read(TomlFile &file)
{
    const toml::table *table = file.subtable(file.root(), "dialect");
    if (!table)
        return;
    file.allowOnly(*table, {u"backslash_escapes"_s, u"hash_comments"_s, u"backtick_names"_s, u"reserved_words"_s,
                            u"error_positions"_s});
    file.read(*table, "backslash_escapes", backslashEscapes);
    file.read(*table, "hash_comments", hashComments);
    file.read(*table, "backtick_names", backtickNames);
    QString words = reservedWords.join(u' ');
    file.read(*table, "reserved_words", words);
    reservedWords = words.toLower().simplified().split(u' ', Qt::SkipEmptyParts);
    const toml::node *patterns = table->get("error_positions");
    if (!patterns)
        return;
    const QString remedy = tr("Write a list of regular expressions, each in single quotes.");
    if (!patterns->is_array()) {
        file.reject(*patterns, tr("error_positions is not a list."), remedy);
        return;
    }
    errorPositions.clear();
    for (const toml::node &node : *patterns->as_array()) {
        const QRegularExpression pattern(QString::fromStdString(node.value_or(std::string())),
                                         QRegularExpression::MultilineOption);
        if (!node.is_string() || !pattern.isValid())
            file.reject(node, tr("this is not a regular expression."), remedy);
        errorPositions.append(pattern);
    }
}

Dialect Dialect::of(const System &system)
{
    static QHash<QStringList, Dialect> known;
    if (!known.contains(system.recipeFolders)) {
        Dialect &dialect = known[system.recipeFolders];
        for (const QString &folder : system.recipeFolders) {
            if (Result<TomlFile> file = TomlFile::open(folder + u"/system.toml"_s, Catalog::manifestFormat))
                dialect.read(*file);
        }
    }
    return known[system.recipeFolders];
}

} // namespace lineup
