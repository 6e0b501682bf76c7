#pragma once

#include "core/sql/splitter.h"

namespace lineup {

// A table that a statement writes.
struct Written {
    QString name;    // without quotes, and with dots between its parts
    QString spelled; // as SQL wrote it; empty in other languages
    bool dropped = false;
    bool temporary = false;
};

// One statement of a script, and what can be told of it before it runs.
struct Statement {
    enum class Kind {
        Reads,
        Writes,   // rows or tables
        Defines,  // something else that lasts, such as an index or a view
        Sets,     // a setting of the session
        Brackets, // begins or commits a transaction
    };
    // The tables that it may change besides `tables`.
    enum class Reach {
        Named,
        Mentioned, // any whose name is in its text
        Committed, // those that deferred triggers write
        Undone,    // those that were written before it
        All,
    };

    QString text;
    Span span;    // in its script
    int line = 1; // of its start there
    Kind kind = Kind::Reads;
    bool givesResult = true; // its rows are an answer, and not a receipt such as a count
    Reach reach = Reach::Named;
    QList<Written> tables;
    QStringList variables;    // a program's, that it assigns or changes in place; some are tables
    QStringList aliased;      // variables that it may change under another name
    QStringList calls;        // functions, in lower case
    bool endsInValue = true;  // in a program, its last part is an expression
    bool entangles = false;   // after it, a write to one table may change another
    bool onlyAppends = false; // an INSERT of literal rows
    bool looksBack = false;   // it asks about the statement before it, as ROW_COUNT() does
};

namespace sql {

// Fills in all that follows from the text.
void describe(Statement &statement, const Dialect &dialect);

} // namespace sql
} // namespace lineup
