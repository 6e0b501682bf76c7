#include "core/run/runner.h"

#include <QLocale>

namespace lineup {
namespace {

QString namesOf(const Judgement &judgement, const QList<int> &runs)
{
    QStringList names;
    for (const int run : runs)
        names << judgement.runs[run].question.label;
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(names);
}

QList<int> runsWhere(const Judgement &judgement, const std::function<bool(int)> &wanted)
{
    QList<int> runs;
    for (int run = 0; run < judgement.runs.size(); ++run) {
        if (wanted(run))
            runs << run;
    }
    return runs;
}

QString describeAgreement(const Judgement &judgement)
{
    if (!judgement.verdict)
        return tr("There are not two results to compare");
    if (agrees(*judgement.verdict)) {
        const QList<int> &all = judgement.groups.first();
        const QString names = all.size() > 3 ? tr("%1 systems").arg(all.size()) : namesOf(judgement, all);
        const bool empty = judgement.runs[all.first()].answer->table->rowCount() == 0;
        return (empty ? tr("%1 agree: the results are empty") : tr("%1 agree")).arg(names);
    }
    if (judgement.baseline.isEmpty()) {
        const QString names =
            namesOf(judgement, runsWhere(judgement, [&](int run) { return judgement.standing(run).has_value(); }));
        if (judgement.verdict == Verdict::Inconclusive)
            return tr("It is open whether %1 agree").arg(names);
        return (judgement.pairings.size() == 1 ? tr("%1 differ") : tr("%1 do not all agree, and no group is largest"))
            .arg(names);
    }
    const auto standing = [&](Verdict verdict) {
        return runsWhere(judgement, [&](int run) { return judgement.standing(run) == verdict; });
    };
    const QList<int> agreeing = runsWhere(judgement, [&](int run) { return judgement.mayWin(run); });
    const QList<int> differing = standing(Verdict::Different);
    const QList<int> open = standing(Verdict::Inconclusive);
    QStringList parts;
    if (judgement.options.baseline) {
        parts << tr("%1 is the baseline").arg(namesOf(judgement, judgement.baseline));
        QList<int> others = agreeing;
        others.removeOne(judgement.baseline.first());
        if (!others.isEmpty())
            parts << (others.size() == 1 ? tr("%1 agrees with it") : tr("%1 agree with it"))
                         .arg(namesOf(judgement, others));
    } else {
        parts << tr("%1 agree").arg(namesOf(judgement, agreeing));
    }
    if (!differing.isEmpty())
        parts << (differing.size() == 1 ? tr("%1 differs") : tr("%1 differ")).arg(namesOf(judgement, differing));
    if (!open.isEmpty())
        parts << tr("it is open for %1").arg(namesOf(judgement, open));
    if (differing.isEmpty() && open.isEmpty())
        parts << tr("they do not all agree with each other");
    return parts.join(u"; ");
}

} // namespace

const Pairing *Judgement::pairing(int one, int other) const
{
    const auto found = std::ranges::find_if(pairings, [&](const Pairing &pairing) {
        return pairing.left == std::min(one, other) && pairing.right == std::max(one, other);
    });
    return found == pairings.end() ? nullptr : &*found;
}

std::optional<Verdict> Judgement::standing(int run) const
{
    if (verdict && baseline == QList<int>{run})
        return Verdict::Identical;
    std::optional<Verdict> worst;
    for (int other = 0; other < runs.size(); ++other) {
        const Pairing *found = baseline.isEmpty() || baseline.contains(other) ? pairing(run, other) : nullptr;
        if (found)
            worst = std::max(worst.value_or(Verdict::Identical), found->comparison.verdict);
    }
    return worst;
}

bool Judgement::mayWin(int run) const
{
    return !baseline.isEmpty() && agrees(standing(run).value_or(Verdict::Different)) &&
           !runs[run].answer->table->truncated();
}

std::optional<int> Judgement::winner() const
{
    const QList<int> entrants = runsWhere(*this, [this](int run) { return mayWin(run); });
    if (entrants.isEmpty())
        return std::nullopt;
    return std::ranges::min(entrants, {}, [this](int run) { return runs[run].answer->seconds; });
}

bool Judgement::hasErrors() const
{
    return std::ranges::any_of(runs, [](const Run &run) { return !run.answer; });
}

bool Judgement::canSettle() const
{
    return std::ranges::any_of(pairings, &Pairing::settleable);
}

QString Judgement::summary() const
{
    const QList<int> failed = runsWhere(*this, [this](int run) { return !runs[run].answer; });
    const QString agreement = describeAgreement(*this);
    return failed.isEmpty() ? agreement + u'.' : tr("%1; %2 gave no result.").arg(agreement, namesOf(*this, failed));
}

QStringList Judgement::notes() const
{
    QStringList all;
    for (const Pairing &pairing : pairings)
        all += pairing.comparison.notes;
    all.removeDuplicates();
    return all;
}

} // namespace lineup
