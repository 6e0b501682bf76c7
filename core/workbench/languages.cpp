#include "core/workbench/languages.h"

#include "core/catalog/dialect.h"
#include "core/sql/keywords.h"

#include <QRegularExpression>

#include <array>

namespace lineup {
namespace {

struct Language {
    QStringView id;
    QStringView title;
    bool portable = true; // whether a text written for one of its systems makes sense to the others
};

constexpr auto languages = std::to_array<Language>({
    {u"sql", u"SQL"},
    {u"dataframe", u"DataFrame", false},
    {u"mongodb", u"MongoDB"},
    {u"querydsl", u"Query DSL"},
    {u"logsql", u"LogsQL"},
    {u"bqn", u"BQN"},
});

const Language *find(const QString &id)
{
    return std::ranges::find(languages, QStringView(id), &Language::id);
}

} // namespace

QString languageTitle(const QString &language)
{
    const Language *known = find(language);
    return known == languages.end() ? language : known->title.toString();
}

int languageRank(const QString &language)
{
    return static_cast<int>(find(language) - languages.begin());
}

QString sharingKey(const System &system)
{
    const Language *known = find(system.language);
    return known != languages.end() && known->portable ? system.language : system.recipeFolders.value(0);
}

QString spelledName(const System &system, const QString &name)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z_]\w*\z)"_s);
    if (system.language != u"sql" || (plain.match(name).hasMatch() && !sql::needsQuotes(name)))
        return name;
    const QChar quote = system.syntax == u"SQL (MySQL)" ? u'`' : u'"';
    QString inside = QString(name).replace(quote, QString(2, quote));
    if (quote == u'"' && Dialect::of(system).backslashEscapes)
        inside.replace(u'\\', u"\\\\"_s);
    return quote + inside + quote;
}

} // namespace lineup
