#pragma once

#include "core/features/replay/scenario.h"

namespace lineup::replay {

// A scenario's file, and what the command line or the window changes of it.
struct Invocation {
    QString path;
    QString server; // empty for a guest
    QString branch; // "undo", "views" or empty
    int timeoutSeconds = 0;
    int seed = -1;
    QStringList masks;
    QStringList unmasks;

    // It also checks the server's address.
    [[nodiscard]] Result<Scenario> scenario() const;
    // Of `lineup`, to do the same. They hold no password.
    [[nodiscard]] QStringList arguments() const;
    // What the user must know before confirming that the server is disposable.
    [[nodiscard]] QString warning() const;
};

} // namespace lineup::replay
