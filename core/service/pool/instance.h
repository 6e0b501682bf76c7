#pragma once

#include "core/service/pool/shelf.h"

#include <QElapsedTimer>

namespace lineup {

// One client's instances, or those of all clients that gave the same name.
struct Workspace {
    QString name; // empty for one that ends with its client
    Shelf shelf;
    int clients = 0;
};

// A place in the pool. It has a guest while it is in memory; otherwise it is on its shelf, or pristine.
struct Instance {
    std::shared_ptr<Workspace> workspace;
    Target target;
    Gate turn; // whoever holds it may change what follows
    std::shared_ptr<Guest> guest;
    GuestSize size;
    bool unsaved = false;  // Any use may have changed something, even a SELECT.
    bool queried = false;  // since the guest started
    bool pristine = false; // Nothing that could change it has reached it since it came from its snapshot.
    bool reserved = false; // for a script, which has its turn
    bool working = false;  // admitted to the memory budget
    bool wantsSpare = false;
    int connections = 0; // forwarded ones, which keep it running
    QString notice;      // for the user, with the next answer
    QString lastLog;     // of the guest that it had last
    QElapsedTimer sinceUse;

    [[nodiscard]] bool isIdle() const { return turn.isIdle() && connections == 0; }
    void noteChange()
    {
        unsaved = true;
        pristine = false;
    }
};
using InstancePtr = std::shared_ptr<Instance>;

} // namespace lineup
