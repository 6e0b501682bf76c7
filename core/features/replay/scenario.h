#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <array>

namespace lineup::replay {

enum class BranchKind { Undo, Views };

// Patterns of places, such as "accounts.opened_at" or "GET /accounts/* body.age".
struct MaskRules {
    QStringList ignore;
    QStringList clock;
    QStringList id;
    QStringList order;
    QStringList compare; // takes away the masks that Lineup would learn
};

struct Scenario {
    static constexpr int format = 1;

    struct Version {
        QString command;
        QString ready; // a path that answers once it has started; without one, it need only listen
    };

    QString path;
    QString system = u"postgresql"_s;
    QString setup; // these three are whole paths, or empty
    QString requests;
    QString migrate;
    QString origin;
    std::array<Version, 2> versions;
    BranchKind branch = BranchKind::Undo;
    QStringList headers{u"content-type"_s, u"location"_s};
    MaskRules masks;
    int seed = 1;
    int randomSchedules = 2;
    int startSeconds = 60;
    int requestSeconds = 30;
    int settleMs = 0;

    static Result<Scenario> read(const QString &path);
};

} // namespace lineup::replay
