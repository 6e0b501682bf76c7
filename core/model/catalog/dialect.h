#pragma once

#include "core/model/catalog/catalog.h"

#include <QRegularExpression>

namespace lineup {

class TomlFile;

// What a manifest's [dialect] says of how its engine reads text and words an error. Only editors need it.
struct Dialect {
    bool backslashEscapes = false; // within quotes
    bool hashComments = false;
    bool backtickNames = false;               // and not double quotes
    QStringList reservedWords;                // in lower case; besides those that most engines reserve
    QList<QRegularExpression> errorPositions; // the groups are in docs/adding-a-system.md

    // Leaves what the file does not state as it is.
    void read(TomlFile &file);
    // For the main thread. Each manifest is read once.
    static Dialect of(const System &system);
};

} // namespace lineup
