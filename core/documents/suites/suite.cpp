#include "core/documents/suites/suite.h"
#include "core/sql/splitter.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace lineup::bench {
namespace {

struct Query {
    QString name;
    QString text;
};
using Queries = QList<Query>;

const QString setupName = u"setup"_s;

QString placeIn(const QString &path, QStringView text, qsizetype offset)
{
    return tr("%1, line %2").arg(path, QString::number(text.first(offset).count(u'\n') + 1));
}

bool isOnlyComments(const QString &text)
{
    static const QRegularExpression blank(uR"((?s)\A(?:[\s;]++|(?:--|#|//)[^\n]*+|/\*.*?\*/)*+\z)"_s);
    return blank.match(text).hasMatch();
}

Result<QString> readText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()), tr("Check the suite's path."));
    const QByteArray bytes = file.read(Suite::maxFileBytes + 1);
    if (bytes.size() > Suite::maxFileBytes)
        return fail(tr("%1 is larger than 1 MiB.").arg(path), tr("Split the suite. It holds queries, not data."));
    QStringDecoder toText(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = toText(bytes);
    if (toText.hasError() || text.contains(QChar::Null))
        return fail(tr("The suite's file %1 is not UTF-8 text.").arg(path), tr("Save it as UTF-8."));
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

Result<Queries> splitAtSemicolons(const QString &path, const QString &text, const Dialect &dialect)
{
    Queries queries;
    const QByteArray bytes = text.toUtf8();
    for (sql::Lexer lexer(bytes, dialect); queries.size() <= Suite::maxQueries;) {
        const qsizetype start = lexer.position();
        // A suite's own comments may start a line with #, whatever the engine makes of that.
        for (sql::Lexer ahead = lexer; const std::optional<sql::Token> token = ahead.next(); ahead = lexer) {
            if (!token->is("#") || (token->begin > 0 && bytes[token->begin - 1] != '\n'))
                break;
            const qsizetype end = bytes.indexOf('\n', token->begin);
            lexer.restartAt(end < 0 ? bytes.size() : end);
        }
        const bool hadOwnComments = lexer.position() > start;
        const std::optional<sql::Piece> piece = sql::nextStatement(lexer, bytes);
        if (!piece)
            break;
        if (piece->unclosed) {
            const QString before = QString::fromUtf8(bytes.first(*piece->unclosed));
            return fail(tr("%1: this %2 is never closed.")
                            .arg(placeIn(path, text, before.size()),
                                 text.sliced(before.size()).left(bytes[*piece->unclosed] == '/' ? 2 : 1)),
                        tr("Close it, or put a line such as \"-- name: first\" above each query."));
        }
        const qsizetype begin = hadOwnComments ? piece->code.begin : piece->whole.begin;
        queries << Query{u"q%1"_s.arg(queries.size() + 1),
                         QString::fromUtf8(bytes.sliced(begin, piece->code.end - begin)).trimmed()};
    }
    return queries;
}

Result<Queries> split(const QString &path, const QString &text, const Dialect &dialect)
{
    static const QRegularExpression heading(uR"((?im)^\h*(?:--|#|//)\h*name\h*:(.*)$)"_s);
    QList<QRegularExpressionMatch> headings;
    for (const QRegularExpressionMatch &match : heading.globalMatch(text))
        headings << match;
    if (headings.isEmpty() && dialect.isSql)
        return splitAtSemicolons(path, text, dialect);
    if (headings.isEmpty())
        return isOnlyComments(text) ? Queries() : Queries{{u"q1"_s, text.trimmed()}};
    if (!isOnlyComments(text.first(headings.first().capturedStart())))
        return fail(tr("%1 has a query above its first name.").arg(path), tr("Name every query, or none."));

    Queries queries;
    for (qsizetype i = 0; i < std::min<qsizetype>(headings.size(), Suite::maxQueries + 1); ++i) {
        const qsizetype begin = headings[i].capturedEnd();
        const qsizetype end = i + 1 < headings.size() ? headings[i + 1].capturedStart() : text.size();
        const Query query{headings[i].captured(1).simplified(), text.sliced(begin, end - begin).trimmed()};
        const auto refuse = [&](const QString &cause, const QString &remedy) {
            return fail(u"%1: %2"_s.arg(placeIn(path, text, begin), cause), remedy);
        };
        if (query.name.isEmpty() || query.name.size() > 80)
            return refuse(tr("the name is empty or too long."), tr("Give one of 1 to 80 characters."));
        if (std::ranges::contains(queries, query.name, &Query::name))
            return refuse(tr("the name \"%1\" is used twice.").arg(query.name), tr("Give each query its own."));
        if (isOnlyComments(query.text))
            return refuse(tr("\"%1\" has no query.").arg(query.name), tr("Write one below it, or remove the line."));
        queries << query;
    }
    return queries;
}

Result<Queries> readQueries(const QString &path, const System &system)
{
    const auto queries =
        readText(path).and_then([&](const QString &text) { return split(path, text, system.dialect); });
    if (queries && queries->size() > Suite::maxQueries)
        return fail(tr("%1 has more than %2 queries.").arg(path, QString::number(Suite::maxQueries)), tr("Split it."));
    return queries;
}

// The language's file, and then the system's own, whose queries replace those of the same name.
Result<QStringList> filesFor(const QFileInfo &suite, const Catalog &catalog, const System &system)
{
    if (!suite.isDir()) {
        const QString extension = suite.suffix().toLower();
        const bool fits =
            extension == system.extension || !std::ranges::contains(catalog.systems(), extension, &System::extension);
        return fits ? QStringList{suite.filePath()} : QStringList();
    }
    QStringList shared;
    QStringList own;
    for (const QFileInfo &file : QDir(suite.filePath()).entryInfoList(QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName().toLower();
        if (file.suffix().toLower() != system.extension)
            continue;
        if (name == system.id)
            own << file.filePath();
        else if (name == system.language || !catalog.system(name))
            shared << file.filePath();
    }
    if (shared.size() > 1) {
        return fail(tr("%1 and %2 are in the same language.").arg(shared[0], shared[1]),
                    tr("Put all queries of a language in one file. A file for one system takes its id as its name."));
    }
    return shared + own;
}

} // namespace

Result<Suite> Suite::ofSamples(const Catalog &catalog, const QList<System> &systems, const QStringList &names)
{
    for (const QString &name : names)
        LINEUP_TRY(catalog.sample(name));
    Suite suite;
    for (const Sample &sample : catalog.samples()) {
        if (names.isEmpty() ? sample.tour : !names.contains(sample.id))
            continue;
        Task &task = suite.tasks.emplaceBack(Task{.name = sample.id, .sample = sample});
        for (const System &system : systems)
            task.texts[system.id] = Catalog::sampleText(system, sample.id);
    }
    return suite;
}

Result<Suite> Suite::read(const QString &path, const Catalog &catalog, const QList<System> &systems,
                          const QStringList &names)
{
    Suite suite;
    for (const System &system : systems) {
        const Result<QStringList> files = filesFor(QFileInfo(path), catalog, system);
        LINEUP_TRY(files);
        if (files->isEmpty()) {
            return fail(tr("%1 has no queries in the language of %2.").arg(path, system.name),
                        tr("Give a folder with a file for each language, or leave the system out."));
        }
        for (const QString &file : *files) {
            const Result<Queries> queries = readQueries(file, system);
            LINEUP_TRY(queries);
            for (const Query &query : *queries) {
                if (query.name.toLower() == setupName)
                    suite.setups[system.id] = query.text;
                else if (const auto task = std::ranges::find(suite.tasks, query.name, &Task::name);
                         task != suite.tasks.end())
                    task->texts[system.id] = query.text;
                else
                    suite.tasks << Task{query.name, {{system.id, query.text}}};
            }
        }
    }
    for (const QString &name : names) {
        if (!std::ranges::contains(suite.tasks, name, &Task::name))
            return fail(tr("%1 has no query \"%2\".").arg(path, name),
                        tr("Queries without names are q1, q2 and so on."));
    }
    suite.tasks.removeIf([&](const Task &task) { return !names.isEmpty() && !names.contains(task.name); });
    if (suite.tasks.isEmpty())
        return fail(tr("%1 has no queries.").arg(path), tr("Write one or more, and end each with a semicolon."));
    for (Task &task : suite.tasks) {
        for (const System &system : systems) {
            if (!task.texts.contains(system.id))
                task.texts[system.id] = fail(tr("The suite lacks this query for %1.").arg(system.name));
        }
    }
    return suite;
}

} // namespace lineup::bench
