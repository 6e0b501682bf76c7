#include "core/workbench/statements.h"

#include "core/sql/splitter.h"

namespace lineup {
namespace {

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

QList<Span> spansOf(const Dialect &dialect, const QString &text)
{
    const QList<sql::Piece> pieces =
        dialect.division == Dialect::Division::Semicolons ? sql::split(text, dialect) : QList<sql::Piece>();
    if (!dialect.isSql && pieces.size() < 2)
        return paragraphsOf(text);
    QList<Span> spans;
    for (const sql::Piece &piece : pieces)
        spans << piece.whole;
    return spans;
}

} // namespace

QString statementAt(const System &system, const QString &text, qsizetype position)
{
    const QList<Span> statements = spansOf(system.dialect, text);
    if (statements.isEmpty())
        return {};
    auto found = std::ranges::lower_bound(statements, position, {}, &Span::end);
    if (found == statements.end()) {
        --found;
    } else if (found != statements.begin()) {
        const qsizetype ended = std::prev(found)->end;
        const QString line = text.sliced(ended).section(u'\n', 0, 0);
        if (position <= ended + line.size() && sql::split(line, system.dialect).isEmpty())
            --found;
    }
    return text.sliced(found->begin, found->end - found->begin).trimmed();
}

} // namespace lineup
