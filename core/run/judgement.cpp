#include "core/run/judgement.h"

namespace lineup {
namespace {

// Every largest set of runs that all agree, by Bron and Kerbosch's search with a pivot.
void findGroups(Judgement &judgement, const QList<int> &group, QList<int> candidates, QList<int> excluded)
{
    if (candidates.isEmpty()) {
        if (excluded.isEmpty() && !group.isEmpty())
            judgement.groups << group;
        return;
    }
    const auto agreeing = [&](QList<int> runs, int with) {
        runs.removeIf([&](int run) {
            const Pairing *pairing = judgement.pairing(run, with);
            return run == with || (pairing && !agrees(pairing->comparison.verdict));
        });
        return runs;
    };
    const QList<int> reachedThroughPivot = agreeing(candidates, candidates.first());
    for (const int run : QList<int>(candidates)) {
        if (std::ranges::binary_search(reachedThroughPivot, run))
            continue;
        findGroups(judgement, group + QList<int>{run}, agreeing(candidates, run), agreeing(excluded, run));
        candidates.removeOne(run);
        excluded << run;
    }
}

QList<int> membersOf(const Judgement &judgement)
{
    std::vector<bool> paired(judgement.runs.size());
    for (const Pairing &pairing : judgement.pairings)
        paired[pairing.left] = paired[pairing.right] = true;
    QList<int> members;
    for (int run = 0; run < judgement.runs.size(); ++run) {
        if (paired[run] || (!judgement.focus && judgement.runs[run].answer))
            members << run;
    }
    return members;
}

} // namespace

Pairing Pairing::saying(int left, int right, Verdict verdict, const QString &summary)
{
    return {.left = left,
            .right = right,
            .leftTable = noTable(),
            .rightTable = noTable(),
            .comparison = {.verdict = verdict, .summary = summary},
            .subject = Subject::Nothing};
}

void Pairing::add(const Pairing &later)
{
    const Verdict worst = std::max(comparison.verdict, later.comparison.verdict);
    const Rules allRules = comparison.rules | later.comparison.rules;
    QStringList allNotes = comparison.notes + later.comparison.notes;
    allNotes.removeDuplicates();
    const bool anySettleable = settleable || later.settleable;
    const bool anySettled = settled || later.settled;
    if (agrees(worst) ? later.subject <= subject : later.comparison.verdict > comparison.verdict)
        *this = later;
    comparison.verdict = worst;
    comparison.rules = allRules;
    comparison.notes = allNotes;
    settleable = anySettleable;
    settled = anySettled;
}

QString StatementVerdict::name() const
{
    return !refused.isEmpty() ? u"error"_s : verdict ? verdictName(*verdict) : u"skipped"_s;
}

void Judgement::conclude()
{
    verdict.reset();
    rules = {};
    for (const Pairing &each : std::as_const(pairings)) {
        verdict = std::max(verdict.value_or(Verdict::Identical), each.comparison.verdict);
        rules |= each.comparison.rules;
    }
    // A run that failed has no pairing, but what it did before that counts.
    if (!focus && std::ranges::contains(statements, std::optional(Verdict::Different), &StatementVerdict::verdict))
        verdict = Verdict::Different;

    const QList<int> members = membersOf(*this);
    groups.clear();
    findGroups(*this, {}, members, {});
    for (QList<int> &group : groups)
        std::ranges::sort(group);
    std::ranges::sort(groups, {}, [](const QList<int> &group) { return std::pair(-group.size(), group); });

    baseline.clear();
    if (policy.baseline) {
        if (members.contains(*policy.baseline))
            baseline = {*policy.baseline};
    } else if (members.size() > 1 && (groups.size() == 1 || groups[0].size() > groups[1].size())) {
        baseline = groups[0];
    }
}

Judgement Judgement::at(int statement) const
{
    Judgement narrowed = *this;
    narrowed.pairings = statements.at(statement).pairings;
    narrowed.focus = statement;
    narrowed.conclude();
    return narrowed;
}

const Statement &Judgement::statement(int index) const
{
    const StatementVerdict &row = statements.at(index);
    return runs.at(row.run).statements.at(row.indexes.at(row.run));
}

const Outcome *Judgement::outcome(int statement, int run) const
{
    const int index = statements.at(statement).indexes.at(run);
    return index >= 0 && index < runs.at(run).outcomes.size() ? &runs.at(run).outcomes.at(index) : nullptr;
}

std::optional<int> Judgement::firstInDoubt() const
{
    const auto weight = [](const StatementVerdict &row) {
        return row.verdict == Verdict::Different ? 3
               : !row.refused.isEmpty()          ? 2
                                                 : int(row.verdict == Verdict::Inconclusive);
    };
    const auto worst = std::ranges::max_element(statements, {}, weight);
    return worst == statements.end() || weight(*worst) == 0 ? std::nullopt
                                                            : std::optional(int(worst - statements.begin()));
}

const Pairing *Judgement::pairing(int one, int other) const
{
    const std::pair<int, int> wanted = std::minmax(one, other);
    const auto runsOf = [](const Pairing &each) { return std::pair(each.left, each.right); };
    const auto found = std::ranges::lower_bound(pairings, wanted, {}, runsOf);
    return found != pairings.end() && runsOf(*found) == wanted ? &*found : nullptr;
}

std::optional<Verdict> Judgement::standing(int run) const
{
    if (!pairings.isEmpty() && baseline == QList<int>{run})
        return Verdict::Identical;
    std::optional<Verdict> worst;
    for (int other = 0; other < runs.size(); ++other) {
        const bool counts = baseline.isEmpty() || std::ranges::binary_search(baseline, other);
        if (const Pairing *found = counts ? pairing(run, other) : nullptr)
            worst = std::max(worst.value_or(Verdict::Identical), found->comparison.verdict);
    }
    return worst;
}

bool Judgement::mayWin(int run) const
{
    const Result<Answer> &answer = runs[run].answer;
    return !baseline.isEmpty() && agrees(standing(run).value_or(Verdict::Different)) &&
           (focus || !answer->table->truncated());
}

std::optional<int> Judgement::winner() const
{
    std::optional<int> best;
    for (int run = 0; run < runs.size(); ++run) {
        if (runs[run].answer && (!best || runs[run].answer->seconds < runs[*best].answer->seconds) && mayWin(run))
            best = run;
    }
    return best;
}

bool Judgement::hasErrors() const
{
    return focus ? !statements[*focus].refused.isEmpty()
                 : std::ranges::any_of(runs, [](const Run &run) { return !run.answer; });
}

bool Judgement::canSettle() const
{
    return std::ranges::any_of(pairings, &Pairing::settleable);
}

} // namespace lineup
