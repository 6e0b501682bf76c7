#include "core/run/script.h"

#include "core/run/program.h"

#include <ranges>
#include <set>

namespace lineup {
namespace {

using Kind = Statement::Kind;

bool matchesAny(const Dialect::Patterns &patterns, const QString &text)
{
    return std::ranges::any_of(patterns, [&](const QRegularExpression &pattern) { return text.contains(pattern); });
}

// The group `table` of each match, or an empty name where it has none. What one pattern matches is hidden from the
// next.
QStringList namesIn(QString text, const Dialect::Patterns &patterns)
{
    QStringList names;
    for (const QRegularExpression &pattern : patterns) {
        const QString searched = text;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(searched)) {
            names << match.captured(u"table");
            std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), u' ');
        }
    }
    names.removeDuplicates();
    return names;
}

// Without comments, and with its strings emptied.
QString codeOf(const QString &statement, const Dialect &dialect)
{
    const QByteArray text = statement.toUtf8();
    QByteArray code;
    qsizetype end = 0;
    sql::Lexer lexer(text, dialect);
    while (const std::optional<sql::Token> token = lexer.next()) {
        if (!code.isEmpty() && token->begin > end)
            code += ' ';
        code += token->text.startsWith('\'') ? "''"_ba : text.sliced(token->begin, token->end - token->begin);
        end = token->end;
    }
    return QString::fromUtf8(code);
}

// `outline` is the code without what is in brackets. `handedOn` gathers the names that may have got a second one.
void describe(Statement &statement, const QString &code, const QString &outline, const Dialect &dialect,
              QStringList &handedOn)
{
    QStringList written = namesIn(code, dialect.writes);
    const bool anywhere = written.removeAll(QString()) > 0;
    statement.givesResult = !matchesAny(dialect.receipts, code);
    if (dialect.binds.isEmpty()) {
        for (const QString &name : std::as_const(written))
            statement.tables << Written{name};
    } else {
        static const QRegularExpression bare(uR"((?m)(?<![\w.$"'])([\w.]+)\h*(?=[,);\]]|$))"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch &match : bare.globalMatch(code))
            handedOn << match.captured(1);
        handedOn.removeDuplicates();
        statement.variables = written + namesIn(outline, dialect.binds);
        statement.aliased = written.isEmpty() ? QStringList() : handedOn;
    }
    statement.reach = anywhere ? Statement::Reach::All : Statement::Reach::Named;
    if (anywhere || !statement.tables.isEmpty())
        statement.kind = Kind::Writes;
    else if (!statement.givesResult && statement.variables.isEmpty())
        statement.kind = Kind::Defines;
}

Statement statementAt(const QString &text, Span span)
{
    return {.text = span.of(text), .span = span};
}

// What stands before the first match goes with it, so no text is lost.
QList<Span> cutAt(const Dialect::Patterns &starts, const QString &text)
{
    std::set<qsizetype> places;
    for (const QRegularExpression &pattern : starts) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            places.insert(match.capturedStart());
    }
    QList<Span> spans{{0, text.size()}};
    for (const qsizetype place : places | std::views::drop(1)) {
        spans.last().end = place;
        spans << Span{place, text.size()};
    }
    return spans;
}

void numberLines(QList<Statement> &statements, const QString &text)
{
    int line = 1;
    qsizetype counted = 0;
    for (Statement &statement : statements) {
        line += int(QStringView(text).sliced(counted, statement.span.begin - counted).count(u'\n'));
        counted = statement.span.begin;
        statement.line = line;
    }
}

} // namespace

QList<Statement> statementsOf(const QString &text, const Dialect &dialect)
{
    QList<Statement> statements;
    QStringList handedOn;
    if (dialect.division == Dialect::Division::Semicolons) {
        for (const sql::Piece &piece : sql::split(text, dialect)) {
            Statement &statement = statements.emplaceBack(statementAt(text, piece.code));
            if (dialect.isSql) {
                sql::describe(statement, dialect);
            } else {
                const QString code = codeOf(statement.text, dialect);
                describe(statement, code, code, dialect, handedOn);
            }
        }
    } else if (dialect.division == Dialect::Division::Lines) {
        const Program program(text, dialect);
        for (const Program::Part &part : program.parts(matchesAny(dialect.indivisible, program.code()))) {
            Statement &statement = statements.emplaceBack(statementAt(text, part.span));
            statement.endsInValue = part.endsInValue;
            describe(statement, part.span.of(program.code()), part.span.of(program.outline()), dialect, handedOn);
        }
    } else if (!QStringView(text).trimmed().isEmpty()) {
        for (const Span &span : cutAt(dialect.starts, text))
            describe(statements.emplaceBack(statementAt(text, span)), span.of(text), span.of(text), dialect, handedOn);
    }
    numberLines(statements, text);
    return statements;
}

QList<Statement> statementsOf(const Question &question)
{
    const auto system = question.system();
    if (question.sample && !system->dialect.isSql && !question.text.isEmpty())
        return {statementAt(question.text, {0, question.text.size()})};
    return statementsOf(question.text, system->dialect);
}

Outcome outcomeOf(const Statement &statement, const Answer &answer, const Dialect &dialect)
{
    Outcome outcome{.seconds = answer.seconds};
    if (!statement.givesResult)
        return outcome;
    outcome.printed = dialect.division == Dialect::Division::Lines && !answer.raw.isEmpty();
    const bool isEmptyResult =
        dialect.schemaless && statement.endsInValue && statement.kind == Kind::Reads && !outcome.printed;
    if (answer.table->columnCount() > 0 || isEmptyResult)
        outcome.rows = answer.table;
    return outcome;
}

QString titleOf(const QString &statement, qsizetype longest)
{
    const QString title = statement.left(4 * longest).simplified();
    return title.size() > longest ? title.first(longest - 1) + u'…' : title;
}

} // namespace lineup
