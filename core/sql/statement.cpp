// What a statement of any dialect does, from its tokens. Where that cannot be told, it may do anything.
#include "core/sql/statement.h"

#include <algorithm>

namespace lineup::sql {
namespace {

using Kind = Statement::Kind;
using Reach = Statement::Reach;
using Words = std::initializer_list<QByteArrayView>;

class Reader
{
public:
    Reader(Statement &statement, const Dialect &dialect)
        : m_statement(statement), m_text(statement.text.toUtf8()), m_tokens(tokensOf(m_text, dialect))
    {
    }

    void read()
    {
        readCalls();
        m_statement.givesResult = false;
        if (at(0, {"select", "with", "values", "table", "from", "pivot", "unpivot", "(", "explain"}))
            readQuery();
        else if (at(0, {"show", "describe", "desc", "summarize", "exists", "check", "checksum", "fetch", "list"}))
            m_statement.givesResult = true;
        else if (at(0, {"pragma"}))
            readPragma();
        else if (at(0, {"create", "recreate", "declare"}) || (at(0, {"replace"}) && at(1, {"table"})))
            readCreate();
        else if (at(0, {"insert", "replace", "upsert", "update", "delete", "merge"}))
            readChange();
        else if (at(0, {"drop", "alter", "truncate", "copy", "load", "refresh", "rename", "exchange", "optimize"}))
            readMaintenance();
        else
            readControl();
    }

private:
    [[nodiscard]] bool at(size_t index, Words words) const
    {
        return index < m_tokens.size() && m_tokens[index].isAnyOf(words);
    }

    // Outside brackets. The size if there is none.
    [[nodiscard]] size_t find(Words words, size_t from = 0) const
    {
        while (from < m_tokens.size() && (m_tokens[from].depth > 0 || !at(from, words)))
            ++from;
        return from;
    }

    [[nodiscard]] bool has(Words words) const { return find(words) < m_tokens.size(); }

    [[nodiscard]] bool hasAnywhere(Words words) const
    {
        return std::ranges::any_of(m_tokens, [&](const Token &token) { return token.isAnyOf(words); });
    }

    [[nodiscard]] size_t past(size_t index, Words words) const
    {
        while (at(index, words))
            ++index;
        return index;
    }

    [[nodiscard]] bool isName(size_t index) const { return index < m_tokens.size() && m_tokens[index].isName(); }

    void reach(Reach reach)
    {
        m_statement.kind = Kind::Writes;
        m_statement.reach = std::max(m_statement.reach, reach);
    }

    // Takes the name that starts there for a table that is written, and returns its end.
    size_t take(size_t index, Written table = {})
    {
        if (at(index, {"if"}))
            index = past(index + 1, {"not", "exists"});
        index = past(index, {"only"});
        if (!isName(index)) {
            reach(Reach::All);
            return index;
        }
        const qsizetype begin = m_tokens[index].begin;
        table.name = QString::fromUtf8(m_tokens[index].text);
        for (; at(index + 1, {"."}) && index + 2 < m_tokens.size(); index += 2)
            table.name += u'.' + QString::fromUtf8(m_tokens[index + 2].text);
        table.spelled = QString::fromUtf8(m_text.sliced(begin, m_tokens[index].end - begin));
        m_statement.tables << table;
        reach(Reach::Named);
        return index + 1;
    }

    void takeList(size_t index, const Written &table = {})
    {
        for (index = take(index, table); at(index, {","});)
            index = take(index + 1, table);
    }

    void readCalls()
    {
        for (size_t i = 0; i + 1 < m_tokens.size(); ++i) {
            if (isName(i) && at(i + 1, {"("}))
                m_statement.calls << QString::fromUtf8(m_tokens[i].text);
        }
        m_statement.calls.removeDuplicates();
        m_statement.looksBack = hasAnywhere({"row_count", "found_rows", "warning_count", "error_count"}) ||
                                (at(0, {"show", "get"}) && has({"warnings", "errors", "diagnostics"}));
    }

    // MySQL's UPDATE a, b SET and DELETE a FROM a JOIN b write through aliases.
    void readUpdate(size_t index)
    {
        index = past(index + 1, {"low_priority", "ignore"});
        if (at(index, {"or"}))
            index = past(std::min(index + 2, m_tokens.size()), {"into"});
        index = take(index);
        for (const int depth = m_tokens[index - 1].depth; index < m_tokens.size() && !at(index, {"set", "values"});
             ++index) {
            if (m_tokens[index].depth == depth && at(index, {",", "join", "straight_join"}))
                reach(Reach::Mentioned);
        }
    }

    void readDelete(size_t index)
    {
        index = past(index + 1, {"low_priority", "quick", "ignore"});
        if (!at(index, {"from"}) || at(index + 2, {","}) || (has({"using"}) && has({"join"})))
            reach(Reach::Mentioned);
        else
            take(index + 1);
    }

    void readInsert(size_t index)
    {
        index = past(index + 1, {"low_priority", "high_priority", "delayed", "ignore"});
        if (at(index, {"all", "first"}) || (at(index, {"overwrite"}) && at(index + 1, {"all", "first"})))
            return reach(Reach::Mentioned);
        index = past(index + (at(index, {"or"}) ? 2 : 0), {"overwrite", "into", "table"});
        if (at(index, {"function", "directory"}) && isName(index + 1))
            return reach(Reach::All);
        take(index);
    }

    void readWrite(size_t index)
    {
        if (at(index, {"update"}))
            readUpdate(index);
        else if (at(index, {"delete"}))
            readDelete(index);
        else
            readInsert(index);
    }

    void readChange()
    {
        readWrite(0);
        m_statement.givesResult = has({"returning"});
        readInnerWrites(1);
        m_statement.onlyAppends = at(0, {"insert"}) && at(1, {"into"}) && has({"values"}) &&
                                  !hasAnywhere({"on", "select", "returning"}) && m_statement.reach == Reach::Named;
    }

    // Those in a WITH clause, after one, after EXPLAIN ANALYZE or in FINAL TABLE (…). Whether one is outermost.
    bool readInnerWrites(size_t from)
    {
        bool outermost = false;
        for (size_t i = from; i < m_tokens.size(); ++i) {
            const bool inserts = at(i, {"insert", "replace", "merge"}) && at(i + 1, {"into", "or"});
            const bool changes = (at(i, {"delete"}) && (isName(i + 1) || at(i + 1, {"from"}))) ||
                                 (at(i, {"update"}) && (isName(i + 1) || at(i + 1, {"only", "or"})));
            if (i > 0 && at(i - 1, {"(", ")", "analyze", "analyse", "verbose"}) && (inserts || changes)) {
                readWrite(i);
                outermost = outermost || m_tokens[i].depth == 0;
            }
        }
        return outermost;
    }

    void readQuery()
    {
        if (at(0, {"explain"})) {
            m_statement.givesResult = true;
            if (hasAnywhere({"analyze", "analyse"}) && has({"create", "execute"}))
                reach(Reach::All);
            else if (hasAnywhere({"analyze", "analyse"}))
                readInnerWrites(1);
            return;
        }
        if (at(0, {"from"}) && has({"insert"})) // Hive's FROM a INSERT INTO b …
            return reach(Reach::Mentioned);
        const bool changes = readInnerWrites(1);
        const size_t into = find({"into"});
        m_statement.givesResult = changes ? has({"returning"}) : into == m_tokens.size();
        if (changes || into == m_tokens.size())
            return;
        if (at(into + 1, {"@", "outfile", "dumpfile"}))
            m_statement.kind = Kind::Sets;
        else
            take(past(into + 1, {"temp", "temporary", "unlogged", "table"}),
                 {.temporary = at(into + 1, {"temp", "temporary"})});
    }

    void readPragma()
    {
        m_statement.givesResult = !has({"="});
        m_statement.kind = m_statement.givesResult ? Kind::Reads : Kind::Sets;
    }

    void readCreate()
    {
        m_statement.kind = Kind::Defines;
        m_statement.entangles = hasAnywhere({"references", "inherits", "partition", "engine", "virtual", "like"});
        const size_t noun = past(1, {"or", "replace", "alter", "global", "local", "temp", "temporary", "transient",
                                     "unlogged", "virtual", "external", "foreign", "cached", "memory", "text"});
        if (at(noun, {"table"})) {
            const bool temporary = std::ranges::any_of(
                Tokens(m_tokens).first(noun), [](const Token &token) { return token.isAnyOf({"temp", "temporary"}); });
            take(noun + 1, {.temporary = temporary});
            readInnerWrites(noun);
        } else if (at(noun, {"materialized"}) && at(noun + 1, {"view"})) {
            take(noun + 2);
            m_statement.entangles = true;
        } else {
            m_statement.entangles = !at(past(noun, {"unique"}), {"index", "sequence", "schema", "type"});
        }
    }

    void readAlter()
    {
        m_statement.entangles = true;
        if (!at(1, {"table"}))
            return;
        const size_t action = take(2);
        const size_t name = past(action + 1, {"to", "as"});
        const bool renames = at(action, {"rename"}) && (name > action + 1 || name + 1 == m_tokens.size());
        if (renames && !m_statement.tables.isEmpty() && !m_statement.tables.last().name.contains(u'.')) {
            m_statement.tables.last().dropped = true;
            take(name);
        } else if (renames || has({"schema"})) { // where it is now depends on the engine
            m_statement.tables.clear();
            reach(Reach::All);
        } else if (has({"partition", "inherit"})) {
            reach(Reach::Mentioned);
        }
    }

    void readDrop()
    {
        const size_t noun = past(1, {"temporary", "foreign", "materialized"});
        if (at(noun, {"table"}) || at(noun - 1, {"materialized"}))
            takeList(noun + 1, {.dropped = true});
        else if (at(noun, {"database", "owned", "all"}) || has({"cascade"}) || at(noun, {"schema"}))
            reach(Reach::All);
    }

    void readMaintenance()
    {
        m_statement.kind = Kind::Defines;
        if (at(0, {"drop"})) {
            readDrop();
        } else if (at(0, {"alter"})) {
            readAlter();
        } else if (at(0, {"truncate"})) {
            takeList(past(1, {"table"}));
        } else if (at(0, {"copy"}) && has({"from"}) && (isName(1) || at(1, {"into"})) && !at(2, {"database"})) {
            take(past(1, {"into"}));
        } else if (at(0, {"copy"})) {
            readInnerWrites(1);
            if (has({"from"}))
                reach(Reach::All);
        } else if (at(0, {"load"}) && has({"into"})) {
            take(past(find({"into"}) + 1, {"table"}));
        } else if (at(0, {"refresh"}) && at(1, {"materialized"})) {
            take(past(3, {"concurrently"}));
        } else if (at(0, {"rename", "exchange"}) && at(1, {"table", "tables", "column"})) {
            reach(Reach::All);
        } else if (at(0, {"optimize"})) {
            reach(Reach::Mentioned);
        }
    }

    void readControl()
    {
        const bool block = at(0, {"begin"}) && at(1, {"not", "atomic"});
        if (at(0, {"rollback", "abort"})) {
            reach(Reach::Undone);
        } else if (!block && at(0, {"begin", "start", "savepoint", "release", "commit", "end"})) {
            m_statement.kind = Kind::Brackets;
            m_statement.reach = at(0, {"commit", "end"}) ? Reach::Committed : Reach::Named;
        } else if (at(0, {"set", "reset", "use"}) && !at(1, {"statement"})) {
            m_statement.kind = Kind::Sets;
        } else if (at(0, {"analyze",  "analyse", "vacuum",  "checkpoint", "force", "reindex", "cluster",
                          "flush",    "grant",   "revoke",  "comment",    "lock",  "unlock",  "attach",
                          "detach",   "install", "prepare", "deallocate", "close", "discard", "listen",
                          "unlisten", "notify",  "cache",   "uncache",    "export"}) &&
                   (!at(0, {"analyze"}) || !has({"insert", "update", "delete"}))) {
            m_statement.kind = Kind::Defines;
        } else {
            reach(Reach::All);
            m_statement.givesResult = m_statement.entangles = true;
        }
    }

    Statement &m_statement;
    QByteArray m_text;
    std::vector<Token> m_tokens;
};

} // namespace

void describe(Statement &statement, const Dialect &dialect)
{
    Reader(statement, dialect).read();
}

} // namespace lineup::sql
