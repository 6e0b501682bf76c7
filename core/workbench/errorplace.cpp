// An engine gets one statement at a time, and does not say which one failed. So a place is found by the text that the
// message quotes, and its line number only decides between several.

#include "core/workbench/errorplace.h"

#include "core/model/catalog/dialect.h"

namespace lineup {
namespace {

constexpr int maxPlaces = 200;
constexpr qsizetype maxMessageLength = 20'000;

bool isWordAt(const QString &text, qsizetype at)
{
    return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'_');
}

// The word or the character there. At the end of a line, the one before.
Span tokenAt(const QString &text, qsizetype at)
{
    at = std::min(at, text.size() - 1);
    while (at > 0 && text[at].isSpace())
        --at;
    Span span{at, at + 1};
    while (isWordAt(text, at) && isWordAt(text, span.begin - 1))
        --span.begin;
    while (isWordAt(text, at) && isWordAt(text, span.end))
        ++span.end;
    return span;
}

QList<qsizetype> occurrences(const QString &text, const QString &part, bool whole)
{
    QList<qsizetype> found;
    for (qsizetype at = -1; !part.isEmpty() && found.size() < maxPlaces;) {
        at = text.indexOf(part, at + 1, Qt::CaseInsensitive);
        if (at < 0)
            break;
        const auto splitsWord = [&](qsizetype edge) { return isWordAt(text, edge - 1) && isWordAt(text, edge); };
        if (!whole || (!splitsWord(at) && !splitsWord(at + part.size())))
            found.append(at);
    }
    return found;
}

// Engines count characters, of which some take two units.
qsizetype advanced(const QString &text, qsizetype from, qsizetype characters)
{
    for (; characters > 0 && from < text.size(); --characters)
        from += text[from].isHighSurrogate() ? 2 : 1;
    return from;
}

qsizetype columnOf(const QRegularExpressionMatch &match, QStringView group)
{
    const QString before = match.capturedView(0).first(match.capturedStart(group) - match.capturedStart(0)).toString();
    return before.section(u'\n', -1).toUcs4().size();
}

QList<Span> byLineAndColumn(const QString &text, const QRegularExpressionMatch &match)
{
    qsizetype begin = 0;
    for (int line = match.captured(u"line").toInt(); line > 1; --line) {
        begin = text.indexOf(u'\n', begin) + 1;
        if (begin == 0)
            return {};
    }
    if (match.hasCaptured(u"column"))
        return {tokenAt(text, advanced(text, begin, match.captured(u"column").toInt() - 1))};
    const qsizetype end = text.indexOf(u'\n', begin);
    return {{begin, end < 0 ? text.size() : end}};
}

QList<Span> placesBy(const QRegularExpressionMatch &match, const QString &text, const QList<Span> &statements)
{
    if (match.hasCaptured(u"name")) {
        QList<Span> places;
        for (const qsizetype at : occurrences(text, match.captured(u"name"), true))
            places.append({at, at + match.capturedLength(u"name")});
        return places;
    }
    if (!match.hasCaptured(u"text"))
        return match.hasCaptured(u"line") && statements.size() == 1 ? byLineAndColumn(text, match) : QList<Span>();

    const bool caret = match.hasCaptured(u"caret");
    QList<qsizetype> found = occurrences(text, match.captured(u"text").replace(u'\t', u' '), !caret);
    if (found.size() > 1 && match.hasCaptured(u"line")) {
        found.removeIf([&](qsizetype at) {
            const auto statement = std::ranges::upper_bound(statements, at, {}, &Span::end);
            return statement == statements.end() || statement->begin > at ||
                   QStringView(text).first(at).sliced(statement->begin).count(u'\n') + 1 !=
                       match.captured(u"line").toInt();
        });
    }
    if (found.size() != 1)
        return {};
    return {
        tokenAt(text, advanced(text, found.first(), caret ? columnOf(match, u"caret") - columnOf(match, u"text") : 0))};
}

} // namespace

QList<Span> errorPlaces(const System &system, const QString &text, const QString &message)
{
    if (text.isEmpty())
        return {};
    const QString spaced = QString(text).replace(u'\t', u' '); // as some engines quote it
    const QList<Span> statements =
        system.language == u"sql" ? statementsOf(system, text) : QList<Span>{{0, text.size()}};
    for (const Dialect dialect = Dialect::of(system); const QRegularExpression &pattern : dialect.errorPositions) {
        const QRegularExpressionMatch match = pattern.match(message.left(maxMessageLength));
        if (QList<Span> places = match.hasMatch() ? placesBy(match, spaced, statements) : QList<Span>();
            !places.isEmpty())
            return places;
    }
    return {};
}

} // namespace lineup
