#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace lineup {

// How an engine reads text, words an error and shows its changes. docs/adding-a-system.md describes each fact under its
// key in a manifest.
struct Dialect {
    using Patterns = QList<QRegularExpression>;
    enum class Division { None, Semicolons, Lines }; // what ends a statement

    Division division = Division::None;
    bool isSql = false;

    bool backslashEscapes = false;
    bool backtickNames = false; // and not double quotes
    bool bracketNames = false;
    bool hashComments = false;
    bool slashComments = false; // in place of --
    bool nestedComments = false;
    bool spacedDashes = false;
    bool executableComments = false;
    QStringList reservedWords; // in lower case; besides those that most engines reserve

    Patterns errorPositions;
    QString limitClause = QStringLiteral("LIMIT {}");
    std::optional<QString> sideEffects; // empty text if the engine has none; absent if it cannot tell
    QString awaitWrites;
    QString sqlglot; // the name of its dialect there; empty if it has none

    // For the languages that have no parser here.
    bool schemaless = false;
    Patterns starts;
    Patterns writes;
    Patterns binds;
    Patterns receipts;
    Patterns sorts;
    Patterns cuts;
    Patterns indivisible;

    static Dialect standardSql() { return {.division = Division::Semicolons, .isSql = true}; }
};

} // namespace lineup
