#include "core/sql/splitter.h"

namespace lineup::sql {
namespace {

// Follows the body of a trigger, a routine or an anonymous block, whose semicolons end no statement.
class Body
{
public:
    [[nodiscard]] bool isOpen() const { return m_blocks > 0 || m_declaring; }

    void add(const Token &token, const Lexer &after)
    {
        if (token.depth > 0 || token.isAnyOf({"/*!", "*/"}))
            return;
        if (m_state == State::Routine && !m_previous.is("."))
            follow(token, after);
        else if (m_state == State::Start || m_state == State::Heading)
            recognise(token);
        m_previous = token;
    }

private:
    enum class State { Start, Heading, Routine, Plain };

    void recognise(const Token &token)
    {
        if (m_state == State::Start) {
            m_state =
                token.isAnyOf({"create", "alter", "recreate", "execute", "begin"}) ? State::Heading : State::Plain;
        } else if (m_previous.is("begin")) { // BEGIN NOT ATOMIC
            m_blocks = token.is("not");
            m_state = m_blocks > 0 ? State::Routine : State::Plain;
        } else if (m_previous.is("execute")) {
            m_state = token.is("block") ? State::Routine : State::Plain;
        } else if (token.isAnyOf({"event", "function", "package", "procedure", "trigger"})) {
            m_state = State::Routine;
        } else if (token.isAnyOf({"table", "view", "index", "as", "on"})) {
            m_state = State::Plain;
        }
    }

    // END IF closes what no BEGIN opened. In Firebird, though, an IF may start right after an END.
    static bool endsConstruct(Lexer after)
    {
        const std::optional<Token> word = after.next();
        if (!word || !word->isAnyOf({"for", "if", "loop", "repeat", "while"}))
            return false;
        std::optional<Token> last = after.next();
        if (last && last->isName())
            last = after.next(); // past a label
        return !last || last->is(";");
    }

    void follow(const Token &token, const Lexer &after)
    {
        if (token.is("begin") || (token.is("case") && !m_previous.is("end"))) {
            m_declaring = m_declaring && !token.is("begin");
            ++m_blocks;
        } else if (token.is("end") && !endsConstruct(after)) {
            m_blocks = std::max(0, m_blocks - 1);
        } else if (token.is("declare") && m_blocks == 0) { // Firebird's variables come before the body
            m_declaring = true;
        }
    }

    State m_state = State::Start;
    Token m_previous;
    int m_blocks = 0;
    bool m_declaring = false;
};

// Turns ascending places in UTF-8 into those in UTF-16.
class Units
{
public:
    explicit Units(QByteArrayView text) : m_text(text) {}

    void convert(qsizetype &place)
    {
        for (; m_byte < place; ++m_byte) {
            const auto byte = uchar(m_text[m_byte]);
            m_unit += byte >= 0xF0 ? 2 : int((byte & 0xC0) != 0x80);
        }
        place = m_unit;
    }

private:
    QByteArrayView m_text;
    qsizetype m_byte = 0;
    qsizetype m_unit = 0;
};

} // namespace

std::optional<Piece> nextStatement(Lexer &lexer, QByteArrayView text)
{
    qsizetype start = 0;
    std::optional<Token> token;
    do {
        start = lexer.position();
        token = lexer.next();
    } while (token && token->is(";"));
    if (!token)
        return std::nullopt;

    Piece piece{.code = {token->begin, token->end}, .whole = {start, start}};
    if (const QByteArrayView before = text.sliced(start, token->begin - start).trimmed(); before.startsWith("/*+"))
        piece.code.begin = before.data() - text.data();
    for (Body body; token && (!token->is(";") || token->depth > 0 || body.isOpen()); token = lexer.next()) {
        body.add(*token, lexer);
        piece.code.end = token->end;
        if (token->open)
            piece.unclosed = token->begin;
    }
    piece.whole.end = lexer.position();
    return piece;
}

QList<Piece> split(const QString &text, const Dialect &dialect)
{
    const QByteArray bytes = text.toUtf8();
    QList<Piece> pieces;
    Units units(bytes);
    for (Lexer lexer(bytes, dialect); std::optional<Piece> piece = nextStatement(lexer, bytes);) {
        units.convert(piece->whole.begin);
        units.convert(piece->code.begin);
        if (piece->unclosed)
            units.convert(*piece->unclosed);
        units.convert(piece->code.end);
        units.convert(piece->whole.end);
        pieces << *piece;
    }
    return pieces;
}

} // namespace lineup::sql
