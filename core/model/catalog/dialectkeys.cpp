#include "core/model/catalog/dialectkeys.h"

namespace lineup {
namespace {

constexpr std::array flags{std::pair{"backslash_escapes", &Dialect::backslashEscapes},
                           std::pair{"backtick_names", &Dialect::backtickNames},
                           std::pair{"bracket_names", &Dialect::bracketNames},
                           std::pair{"hash_comments", &Dialect::hashComments},
                           std::pair{"slash_comments", &Dialect::slashComments},
                           std::pair{"nested_comments", &Dialect::nestedComments},
                           std::pair{"spaced_dashes", &Dialect::spacedDashes},
                           std::pair{"executable_comments", &Dialect::executableComments},
                           std::pair{"schemaless", &Dialect::schemaless}};
constexpr std::array patternLists{std::pair{"error_positions", &Dialect::errorPositions},
                                  std::pair{"writes", &Dialect::writes},
                                  std::pair{"starts", &Dialect::starts},
                                  std::pair{"binds", &Dialect::binds},
                                  std::pair{"receipts", &Dialect::receipts},
                                  std::pair{"sorts", &Dialect::sorts},
                                  std::pair{"cuts", &Dialect::cuts},
                                  std::pair{"indivisible", &Dialect::indivisible}};

void readDivision(TomlFile &file, const toml::table &table, Dialect &dialect)
{
    const toml::node *node = table.get("statements");
    if (!node)
        return;
    const QStringList names{u"one"_s, u"semicolons"_s, u"lines"_s};
    QString name;
    file.read(table, "statements", name);
    if (names.contains(name))
        dialect.division = Dialect::Division(names.indexOf(name));
    else
        file.reject(*node, tr("statements cannot be \"%1\".").arg(name), tr("Use one of: %1.").arg(names.join(u", ")));
}

} // namespace

void readPatterns(TomlFile &file, const toml::table &table, const char *key, Dialect::Patterns &patterns)
{
    const toml::node *list = table.get(key);
    if (!list)
        return;
    const QString remedy = tr("Write a list of regular expressions, each in single quotes.");
    if (!list->is_array()) {
        file.reject(*list, tr("%1 is not a list.").arg(QLatin1StringView(key)), remedy);
        return;
    }
    patterns.clear();
    for (const toml::node &node : *list->as_array()) {
        const QRegularExpression pattern(QString::fromStdString(node.value_or(std::string())),
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
        if (!node.is_string() || !pattern.isValid())
            file.reject(node, tr("this is not a regular expression."), remedy);
        patterns.append(pattern);
    }
}

void readDialect(TomlFile &file, const toml::table &table, Dialect &dialect)
{
    QStringList keys{u"statements"_s,   u"reserved_words"_s, u"limit"_s,
                     u"side_effects"_s, u"await_writes"_s,   u"sqlglot"_s};
    for (const auto &[key, flag] : flags) {
        keys << QString::fromLatin1(key);
        file.read(table, key, dialect.*flag);
    }
    for (const auto &[key, patterns] : patternLists) {
        keys << QString::fromLatin1(key);
        readPatterns(file, table, key, dialect.*patterns);
    }
    file.allowOnly(table, keys);
    readDivision(file, table, dialect);

    QString words = dialect.reservedWords.join(u' ');
    file.read(table, "reserved_words", words);
    dialect.reservedWords = words.toLower().simplified().split(u' ', Qt::SkipEmptyParts);
    file.read(table, "limit", dialect.limitClause);
    if (!dialect.limitClause.contains(u"{}"))
        file.reject(*table.get("limit"), tr("limit has no place for the number."), tr("Write it as in \"LIMIT {}\"."));
    if (table.contains("side_effects"))
        file.read(table, "side_effects", dialect.sideEffects.emplace());
    file.read(table, "await_writes", dialect.awaitWrites);
    file.read(table, "sqlglot", dialect.sqlglot);
}

} // namespace lineup
