#include "core/workbench/statements.h"

#include "core/model/catalog/dialect.h"

namespace lineup {
namespace {

// The tokens of any dialect of SQL, as far as they bear on where a statement ends.
class Tokens
{
public:
    Tokens(const QString &text, Dialect dialect) : m_text(text), m_dialect(std::move(dialect)) {}

    [[nodiscard]] qsizetype position() const { return m_at; }

    // Empty at the end. Comments are passed over.
    QStringView next()
    {
        while (m_at < m_text.size()) {
            const QStringView rest = m_text.sliced(m_at);
            if (rest.front().isSpace()) {
                ++m_at;
            } else if (rest.startsWith(u"--") || (m_dialect.hashComments && rest.front() == u'#')) {
                m_at += lengthThrough(rest, u"\n", 1);
            } else if (rest.startsWith(u"/*")) {
                m_at += lengthThrough(rest, u"*/", 2);
            } else {
                const QStringView token = rest.first(tokenLength(rest));
                m_at += token.size();
                return token;
            }
        }
        return {};
    }

private:
    static qsizetype lengthThrough(QStringView text, QStringView closer, qsizetype from)
    {
        const qsizetype found = text.indexOf(closer, from);
        return found < 0 ? text.size() : found + closer.size();
    }

    static qsizetype wordLength(QStringView text)
    {
        return std::ranges::find_if(text, [](QChar c) { return !c.isLetterOrNumber() && c != u'_'; }) - text.begin();
    }

    static qsizetype quotedLength(QStringView text, bool escapes)
    {
        for (qsizetype i = 1; i < text.size(); ++i) {
            if (text[i] == text.front())
                return i + 1;
            i += escapes && text[i] == u'\\';
        }
        return text.size();
    }

    [[nodiscard]] qsizetype tokenLength(QStringView rest) const
    {
        if (QStringView(u"'\"`").contains(rest.front()))
            return quotedLength(rest, m_dialect.backslashEscapes);
        if (rest.startsWith(u"E'", Qt::CaseInsensitive))
            return 1 + quotedLength(rest.sliced(1), true);
        if (const qsizetype tag = rest.front() == u'$' ? wordLength(rest.sliced(1)) + 2 : 0;
            tag > 0 && tag <= rest.size() && rest[tag - 1] == u'$')
            return lengthThrough(rest, rest.first(tag), tag);
        return std::max<qsizetype>(1, wordLength(rest));
    }

    QStringView m_text;
    Dialect m_dialect;
    qsizetype m_at = 0;
};

bool isAnyOf(QStringView token, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(words,
                               [token](QStringView word) { return word.compare(token, Qt::CaseInsensitive) == 0; });
}

// Reads through the semicolon that ends a statement. Those in the body of a trigger or a routine do not.
void skipStatement(Tokens &tokens, QStringView first)
{
    bool routine = false;
    int blocks = 0;
    QStringView previous;
    for (QStringView token = first; !token.isEmpty() && (token != u";" || blocks > 0); token = tokens.next()) {
        if (!routine)
            routine = isAnyOf(first, {u"create"}) && isAnyOf(token, {u"trigger", u"function", u"procedure"});
        else if (isAnyOf(previous, {u"end"}) && !isAnyOf(token, {u"end"}))
            blocks += isAnyOf(token, {u"if", u"loop", u"while", u"repeat"}); // their starts were not counted
        else
            blocks += int(isAnyOf(token, {u"begin", u"case"})) - int(isAnyOf(token, {u"end"}));
        previous = token;
    }
}

QList<Span> paragraphsOf(const QString &text)
{
    QList<Span> paragraphs;
    qsizetype begin = 0;
    bool open = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const bool filled = !line.trimmed().isEmpty();
        if (filled && !open)
            paragraphs.append({begin, begin});
        if (filled)
            paragraphs.last().end = begin + line.size();
        open = filled;
        begin += line.size() + 1;
    }
    return paragraphs;
}

} // namespace

QList<Span> statementsOf(const System &system, const QString &text)
{
    if (system.language != u"sql")
        return paragraphsOf(text);
    QList<Span> statements;
    for (Tokens tokens(text, Dialect::of(system)); tokens.position() < text.size();) {
        const qsizetype begin = tokens.position();
        if (const QStringView first = tokens.next(); !first.isEmpty() && first != u";") {
            skipStatement(tokens, first);
            statements.append({begin, tokens.position()});
        }
    }
    return statements;
}

QString statementAt(const System &system, const QString &text, qsizetype position)
{
    const QList<Span> statements = statementsOf(system, text);
    if (statements.isEmpty())
        return {};
    auto found = std::ranges::lower_bound(statements, position, {}, &Span::end);
    if (found == statements.end()) {
        --found;
    } else if (found != statements.begin()) {
        const qsizetype ended = std::prev(found)->end;
        const QString line = text.sliced(ended).section(u'\n', 0, 0);
        if (position <= ended + line.size() && Tokens(line, Dialect::of(system)).next().isEmpty())
            --found;
    }
    return text.sliced(found->begin, found->end - found->begin).trimmed();
}

} // namespace lineup
