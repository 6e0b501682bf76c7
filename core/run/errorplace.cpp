#include "core/run/errorplace.h"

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

QList<Span> placesBy(const QRegularExpressionMatch &match, const QString &text)
{
    if (match.hasCaptured(u"name")) {
        QList<Span> places;
        for (const qsizetype at : occurrences(text, match.captured(u"name"), true))
            places.append({at, at + match.capturedLength(u"name")});
        return places;
    }
    if (!match.hasCaptured(u"text"))
        return match.hasCaptured(u"line") ? byLineAndColumn(text, match) : QList<Span>();

    const bool caret = match.hasCaptured(u"caret");
    QList<qsizetype> found = occurrences(text, match.captured(u"text").replace(u'\t', u' '), !caret);
    if (found.size() > 1 && match.hasCaptured(u"line")) {
        found.removeIf([&](qsizetype at) {
            return QStringView(text).first(at).count(u'\n') + 1 != match.captured(u"line").toInt();
        });
    }
    if (found.size() != 1)
        return {};
    return {
        tokenAt(text, advanced(text, found.first(), caret ? columnOf(match, u"caret") - columnOf(match, u"text") : 0))};
}

} // namespace

QList<Span> errorPlaces(const Dialect &dialect, const QString &text, const QString &message)
{
    if (text.isEmpty())
        return {};
    const QString spaced = QString(text).replace(u'\t', u' '); // as some engines quote it
    for (const QRegularExpression &pattern : dialect.errorPositions) {
        const QRegularExpressionMatch match = pattern.match(message.left(maxMessageLength));
        if (QList<Span> places = match.hasMatch() ? placesBy(match, spaced) : QList<Span>(); !places.isEmpty())
            return places;
    }
    return {};
}

QString withLinesShifted(const Dialect &dialect, QString message, int lines)
{
    for (const QRegularExpression &pattern : dialect.errorPositions) {
        const QRegularExpressionMatch match = pattern.match(message.left(maxMessageLength));
        if (!match.hasCaptured(u"line"))
            continue;
        const QString number = QString::number(match.captured(u"line").toInt() + lines);
        if (match.hasCaptured(u"caret")) // it stays under its place
            message.insert(match.capturedStart(u"caret"), QString(number.size() - match.capturedLength(u"line"), u' '));
        return message.replace(match.capturedStart(u"line"), match.capturedLength(u"line"), number);
    }
    return message;
}

} // namespace lineup
