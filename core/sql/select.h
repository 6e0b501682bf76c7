#pragma once

#include "core/sql/shape.h"
#include "core/sql/tokens.h"

namespace lineup::sql {

// A selected or sorted expression.
struct Expression {
    QByteArray form;             // equal for equal expressions of one statement
    QByteArrayList path;         // if it only names a column, the parts of that name in lower case; "*" for a star
    QByteArray alias;            // in lower case
    std::optional<int> position; // ORDER BY 2
    Tokens tokens;               // from the scanner only

    [[nodiscard]] bool isStar() const { return path.endsWith("*"); }
};

// The outermost query of a statement.
struct Select {
    QList<Expression> items; // empty if they are not spelled out
    QList<Expression> sortKeys;
    bool sortsByAll = false;
    Cut limit;
    Cut offset;
    bool innerLimit = false;

    // From the scanner only.
    QList<Tokens> cutClauses; // LIMIT, OFFSET, FETCH, TOP and the like
    size_t itemsEnd = 0;      // the token before which more items could go without changing the rows; 0 for none
    size_t cutPlace = 0;      // the token before which a cut belongs
    bool cutsGroups = false;  // LIMIT … BY
};

// Empty if PostgreSQL's parser does not accept the statement as a SELECT.
std::optional<Select> parseSelect(Tokens tokens);
// For any dialect. A statement that is not a query has no order and no cut.
Select scanSelect(Tokens tokens);

} // namespace lineup::sql
