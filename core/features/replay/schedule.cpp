#include "core/features/replay/schedule.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <bit>

namespace lineup::replay {
namespace {

// The sets of half of `width` bits. None holds another, and by Sperner's theorem no larger family is like that.
QList<quint32> halfSets(int width)
{
    QList<quint32> sets;
    for (quint32 set = 0; set < 1U << width; ++set) {
        if (std::popcount(set) == width / 2)
            sets << set;
    }
    return sets;
}

} // namespace

Schedule Schedule::allOn(int version, int calls)
{
    Schedule schedule{u"v%1"_s.arg(version + 1), {}, version == 1};
    for (int call = 0; call < calls; ++call)
        schedule.turns << Turn{call, version};
    return schedule;
}

Result<Schedule> Schedule::parse(const QString &text, int calls)
{
    static const QRegularExpression form(uR"(^\s*(\d{1,6})(?:-(\d{1,6}))?:v([12])\s*$)"_s);
    Schedule schedule{u"given"_s};
    for (const QString &part : text.split(u',')) {
        const QRegularExpressionMatch match = form.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first <= (schedule.turns.isEmpty() ? 0 : schedule.turns.last().call + 1) || last < first || last > calls) {
            return fail(
                tr("The schedule cannot have \"%1\" there.").arg(part),
                tr("List requests from 1 to %1 in rising order, each with its version: 1-3:v2,7:v1.").arg(calls));
        }
        for (int call = first - 1; call < last; ++call)
            schedule.turns << Turn{call, match.captured(3).toInt() - 1};
    }
    return schedule;
}

QString Schedule::toText() const
{
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < turns.size(); first = ++last) {
        while (last + 1 < turns.size() && turns[last + 1] == Turn{turns[last].call + 1, turns[last].version})
            ++last;
        const QString end = last > first ? u"-%1"_s.arg(turns[last].call + 1) : QString();
        parts << u"%1%2:v%3"_s.arg(QString::number(turns[first].call + 1), end,
                                   QString::number(turns[first].version + 1));
    }
    return parts.join(u',');
}

bool Schedule::uses(int version) const
{
    return std::ranges::contains(turns, version, &Turn::version);
}

Schedule Schedule::reference() const
{
    Schedule today{u"v1"_s, turns, false};
    for (Turn &turn : today.turns)
        turn.version = 0;
    return today;
}

QList<Schedule> coveringMixtures(const QList<bool> &writes, quint32 seed)
{
    if (writes.size() < 2)
        return {};
    // Each request gets a set of its own: the schedules in which it is on v2.
    int width = 2;
    while (halfSets(width).size() < writes.size())
        ++width;
    QList<quint32> sets = halfSets(width);
    QRandomGenerator random(seed);
    for (qsizetype i = sets.size() - 1; i > 0; --i)
        sets.swapItemsAt(i, random.bounded(int(i) + 1));
    // Writers draw from the front, where bit 0 is set and bit 1 is not, and readers from the back.
    std::ranges::stable_sort(sets, {}, [](quint32 set) { return int(set >> 1 & 1) - int(set & 1); });

    QList<Schedule> mixtures;
    for (int bit = 0; bit < width; ++bit)
        mixtures << Schedule{u"mix-%1"_s.arg(bit + 1)};
    for (int call = 0; call < writes.size(); ++call) {
        const quint32 set = writes[call] ? sets.takeFirst() : sets.takeLast();
        for (int bit = 0; bit < width; ++bit)
            mixtures[bit].turns << Turn{call, int(set >> bit & 1)};
    }
    return mixtures;
}

QList<Schedule> randomMixtures(int calls, int count, quint32 seed)
{
    QRandomGenerator random(seed);
    QList<Schedule> mixtures;
    for (int number = 1; number <= count; ++number) {
        Schedule &mixture = mixtures.emplaceBack(u"random-%1"_s.arg(number));
        for (int call = 0; call < calls; ++call)
            mixture.turns << Turn{call, random.bounded(2)};
    }
    return mixtures;
}

} // namespace lineup::replay
