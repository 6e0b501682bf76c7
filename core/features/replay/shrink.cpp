#include "core/features/replay/shrink.h"

#include <QSet>

namespace lineup::replay {
namespace {

// The last request, and those that it cannot be sent without.
QSet<int> essentials(const QList<Call> &calls, const Schedule &schedule)
{
    QSet<int> needed{schedule.turns.last().call};
    for (const Turn &turn : schedule.turns | std::views::reverse) {
        if (!needed.contains(turn.call))
            continue;
        for (const int source : calls[turn.call].sources)
            needed << source;
    }
    return needed;
}

// Those that refer to a request go with it.
Schedule without(const QList<Call> &calls, const Schedule &schedule, const QList<int> &doomed)
{
    QSet<int> gone(doomed.begin(), doomed.end());
    Schedule smaller{schedule.name, {}, schedule.migrated};
    for (const Turn &turn : schedule.turns) {
        if (std::ranges::any_of(calls[turn.call].sources, [&gone](int source) { return gone.contains(source); }))
            gone << turn.call;
        if (!gone.contains(turn.call))
            smaller.turns << turn;
    }
    return smaller;
}

} // namespace

QCoro::Task<Result<Shrunk>> shrink(QList<Call> calls, Schedule failing, Trial stillFails, int mostTrials)
{
    const QSet<int> needed = essentials(calls, failing);
    const auto spare = [&] {
        QList<int> others;
        for (const Turn &turn : failing.turns) {
            if (!needed.contains(turn.call))
                others << turn.call;
        }
        return others;
    };
    QSet<QString> tried;
    // It tries without all the others, then without each half, and so on, until no single one can go.
    for (qsizetype size = spare().size(); size > 0;) {
        bool progressed = false;
        for (qsizetype from = 0; from < spare().size();) {
            const Schedule smaller = without(calls, failing, spare().mid(from, size));
            Result<bool> fails = false;
            if (!tried.contains(smaller.toText())) {
                if ((tried << smaller.toText()).size() > mostTrials)
                    co_return Shrunk{failing, false};
                fails = co_await stillFails(smaller);
            }
            LINEUP_CO_TRY(fails);
            if (*fails)
                failing = smaller;
            else
                from += size;
            progressed |= *fails;
        }
        size = size > 1 ? (size + 1) / 2 : int(progressed);
    }
    co_return Shrunk{failing, true};
}

} // namespace lineup::replay
