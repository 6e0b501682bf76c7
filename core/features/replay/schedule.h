#pragma once

#include "core/base/error.h"

#include <QList>

namespace lineup::replay {

struct Turn {
    int call = 0;    // from 0
    int version = 0; // 0 for v1, 1 for v2
    bool operator==(const Turn &) const = default;
};

// Which version gets which requests. They are always in the scenario's order.
struct Schedule {
    QString name;
    QList<Turn> turns;
    bool migrated = true; // v2's migration has run, if it has one

    static Schedule allOn(int version, int calls);
    // From and to "1-3:v2,7:v1".
    static Result<Schedule> parse(const QString &text, int calls);
    [[nodiscard]] QString toText() const;

    [[nodiscard]] bool uses(int version) const;
    // The same requests as they are served today: by v1, before the migration.
    [[nodiscard]] Schedule reference() const;
};

// The fewest schedules among which, for any two requests, one has the first on v2 and the second on v1, and one the
// reverse. The first puts as many of the requests that write on v2 as it can, and the second as many on v1.
QList<Schedule> coveringMixtures(const QList<bool> &writes, quint32 seed);
QList<Schedule> randomMixtures(int calls, int count, quint32 seed);

} // namespace lineup::replay
