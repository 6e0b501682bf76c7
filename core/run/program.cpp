#include "core/run/program.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lineup {
namespace {

void blank(QString &text, qsizetype begin, qsizetype end)
{
    std::fill(text.begin() + begin, text.begin() + end, u' ');
}

bool startsWithKeyword(QStringView statement)
{
    static const QRegularExpression keyword(
        uR"(\A(?:[@{]|(?:assert|async|break|class|const|continue|def|del|do|for|from|function|global|if|import|let|)"
        uR"(library|nonlocal|pass|raise|repeat|require|return|switch|throw|try|var|while|with)(?![\w.])|match\b.*:))"_s);
    return keyword.matchView(statement).hasMatch();
}

bool isExpression(QStringView statement)
{
    static const QRegularExpression assignment(uR"((?<![=!<>])=(?![=>])|<-|->|%<>%|[<>]{2}=)"_s);
    return !startsWithKeyword(statement) && !assignment.matchView(statement).hasMatch();
}

} // namespace

Program::Program(const QString &text, const Dialect &dialect)
    : m_isScript(dialect.slashComments), m_code(text), m_outline(text), m_top(text)
{
    int brackets = 0;
    int braces = 0;
    QChar before = u';';
    for (qsizetype at = 0; at < text.size();) {
        const QChar first = text[at];
        if (const qsizetype end = commentEnd(at); end > at) {
            for (QString *copy : {&m_code, &m_outline, &m_top})
                blank(*copy, at, end);
            at = end;
            continue;
        }
        const qsizetype end = quoteEnd(at, before);
        brackets -= brackets > 0 && (first == u')' || first == u']');
        braces -= braces > 0 && first == u'}';
        if (end > at + 1) { // it stands as a name, whatever it is quoted with
            std::fill(m_outline.begin() + at, m_outline.begin() + end, u'"');
            std::fill(m_top.begin() + at, m_top.begin() + end, u'"');
        }
        if (brackets > 0)
            blank(m_outline, at, end);
        if (brackets + braces > 0)
            blank(m_top, at, end);
        brackets += first == u'(' || first == u'[';
        braces += first == u'{';
        before = first.isSpace() ? before : first;
        at = end;
    }
}

qsizetype Program::commentEnd(qsizetype at) const
{
    const QStringView rest = QStringView(m_code).sliced(at);
    const bool block = m_isScript && rest.startsWith(u"/*");
    if (!block && !rest.startsWith(m_isScript ? u"//" : u"#"))
        return at;
    const qsizetype found = block ? rest.indexOf(u"*/", 2) : rest.indexOf(u'\n');
    return found < 0 ? m_code.size() : at + found + (block ? 2 : 0);
}

// Of the string or regular expression that starts there, or else of the character.
qsizetype Program::quoteEnd(qsizetype at, QChar before) const
{
    const QStringView rest = QStringView(m_code).sliced(at);
    const QChar mark = rest.front();
    const bool isPattern = m_isScript && mark == u'/' && QStringView(u"(,=:[!&|?{;").contains(before);
    if (!isPattern && !QStringView(u"'\"`").contains(mark))
        return at + 1;
    const QString triple(3, mark);
    const QString closer = !m_isScript && rest.startsWith(triple) ? triple : QString(mark);
    for (qsizetype i = closer.size(); i < rest.size(); i += rest[i] == u'\\' ? 2 : 1) {
        if (rest.sliced(i).startsWith(closer))
            return at + i + closer.size();
    }
    return m_code.size();
}

// Whether the segment, which is up to a semicolon or a line's end, belongs to the statement before it.
bool Program::continues(QStringView statement, Span segment, bool afterSemicolon) const
{
    static const QRegularExpression unfinished(
        uR"((?:[-+*/%^&|~<>=!?:,.$@\\]|\b(?:if|for|while|function)\s*\(\s*\)|\\\(\s*\)|\b(?:else|do|repeat))\z)"_s);
    static const QRegularExpression branch(uR"(\A(?:else|elif|except|catch|finally)\b)"_s);
    const QStringView next = QStringView(m_top).sliced(segment.begin, segment.end - segment.begin);
    if (branch.matchView(next).hasMatch())
        return true;
    if (!m_isScript && startsWithKeyword(statement) && statement.contains(u':') && m_top[segment.begin - 1] != u'\n')
        return true;
    if (afterSemicolon)
        return false;
    constexpr qsizetype tail = 4096;
    return unfinished.matchView(statement.right(tail)).hasMatch() ||
           (m_isScript && QStringView(u"([.+-*/%?:,=<>&|").contains(next.front()));
}

QList<Span> Program::statements() const
{
    QList<Span> found;
    const QStringView top(m_top);
    for (qsizetype begin = 0, end = 0; begin < top.size(); begin = end + 1) {
        end =
            std::find_if(top.begin() + begin, top.end(), [](QChar c) { return c == u'\n' || c == u';'; }) - top.begin();
        const QStringView filled = top.sliced(begin, end - begin).trimmed();
        if (filled.isEmpty())
            continue;
        const Span segment{filled.begin() - top.begin(), filled.end() - top.begin()};
        const Span last = found.isEmpty() ? Span() : found.last();
        if (!found.isEmpty() && continues(top.sliced(last.begin, last.end - last.begin), segment,
                                          top.sliced(last.end, segment.begin - last.end).contains(u';')))
            found.last().end = segment.end;
        else
            found << segment;
    }
    return found;
}

QList<Program::Part> Program::parts(bool asOne) const
{
    QList<Part> parts;
    bool open = false;
    for (const Span &span : statements()) {
        const QStringView statement = QStringView(m_top).sliced(span.begin, span.end - span.begin);
        if (!open)
            parts << Part{span};
        parts.last() = {{parts.last().span.begin, span.end}, isExpression(statement)};
        const bool isRemark = statement.count(u'"') == statement.size();
        open = asOne || isRemark || !parts.last().endsInValue;
    }
    // A bracket that is never closed has hidden the rest, which the interpreter must see to report it.
    if (const qsizetype end = QStringView(m_code).trimmed().end() - m_code.constData(); !parts.isEmpty())
        parts.last().span.end = std::max(parts.last().span.end, end - qsizetype(m_top[end - 1] == u';'));
    return parts;
}

} // namespace lineup
