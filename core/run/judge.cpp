// Which statement of one script stands against which of another, and the verdict on each.
#include "core/run/results.h"
#include "core/run/runner.h"
#include "core/run/tablestates.h"

namespace lineup {
namespace {

struct Place {
    int run;
    int index;
};

bool haveOneScript(const Run &one, const Run &other)
{
    return std::ranges::equal(one.statements, other.statements, {}, &Statement::text, &Statement::text);
}

// The statements that gave a result, the last first.
QList<int> resultsOf(const Run &run)
{
    QList<int> results;
    for (int index = int(run.outcomes.size()) - 1; run.answer && index >= 0; --index) {
        if (run.outcomes[index].rows)
            results << index;
    }
    return results;
}

class Judge
{
public:
    Judge(Judgement &judgement, const std::stop_token &stop)
        : m_judgement(judgement), m_runs(judgement.runs), m_stop(stop)
    {
        for (int run = 0; run < m_runs.size(); ++run) {
            int first = 0;
            while (first < run && (m_script[first] != first || !haveOneScript(m_runs[first], m_runs[run])))
                ++first;
            m_script << first;
            m_results << resultsOf(m_runs[run]);
            m_states.emplace_back(m_runs[run]);
            const auto rank = [](const Run &each) {
                return std::pair(each.answer.has_value(), each.statements.size());
            };
            m_lead = rank(m_runs[run]) > rank(m_runs[m_lead]) ? run : m_lead;
        }
    }

    Result<> judge()
    {
        listStatements();
        for (int left = 0; left < m_runs.size(); ++left) {
            for (int right = left + 1; right < m_runs.size(); ++right)
                LINEUP_TRY(judgePair(left, right));
        }
        const bool severalRan =
            std::ranges::count_if(m_runs, [](const Run &run) { return run.answer.has_value(); }) > 1;
        for (int row = 0; row < m_judgement.statements.size(); ++row) {
            StatementVerdict &statement = m_judgement.statements[row];
            if (severalRan && m_judgement.outcome(row, statement.run) && m_runs[statement.run].answer)
                statement.verdict = Verdict::Identical; // one that only sets up needs no partner
            for (const Pairing &pairing : std::as_const(statement.pairings))
                statement.verdict = std::max(statement.verdict, std::optional(pairing.comparison.verdict));
        }
        m_judgement.conclude();
        return {};
    }

private:
    [[nodiscard]] bool followsLead(int run) const { return m_script[run] == m_script[m_lead]; }
    [[nodiscard]] const Outcome &outcomeAt(Place place) const { return m_runs[place.run].outcomes[place.index]; }
    [[nodiscard]] QString labelOf(int run) const { return m_runs[run].question.label; }

    int addRow(Place place)
    {
        StatementVerdict &row = m_judgement.statements.emplaceBack(place.run, QList<int>(m_runs.size(), -1));
        for (int run = 0; run < m_runs.size(); ++run)
            row.indexes[run] = m_script[run] == m_script[place.run] ? place.index : -1;
        return m_rows[{m_script[place.run], place.index}] = int(m_judgement.statements.size()) - 1;
    }

    int rowOf(Place place)
    {
        const auto found = m_rows.find({m_script[place.run], place.index});
        return found == m_rows.end() ? addRow(place) : found->second;
    }

    void listStatements()
    {
        for (int index = 0; !m_runs.isEmpty() && index < m_runs[m_lead].statements.size(); ++index)
            addRow({m_lead, index});
        std::vector<int> resultRows; // the last first
        for (const int index : m_results.value(m_lead))
            resultRows.push_back(index);
        for (int run = 0; run < m_runs.size(); ++run) {
            for (size_t nth = 0; !followsLead(run) && nth < size_t(m_results[run].size()); ++nth) {
                const Place place{run, m_results[run][qsizetype(nth)]};
                if (nth == resultRows.size())
                    resultRows.push_back(rowOf(place));
                m_rows.try_emplace({m_script[run], place.index}, resultRows[nth]);
                m_judgement.statements[resultRows[nth]].indexes[run] = place.index;
            }
        }
        for (int run = 0; run < m_runs.size(); ++run) {
            const int ran = int(m_runs[run].outcomes.size());
            if (m_runs[run].answer || ran == m_runs[run].statements.size())
                continue;
            const bool alone = m_runs[run].statements.size() == 1 && m_runs[m_lead].statements.size() == 1;
            StatementVerdict &row = m_judgement.statements[alone ? 0 : rowOf({run, ran})];
            row.indexes[run] = ran;
            row.refused << run;
        }
    }

    void record(Pairing pairing, Place place)
    {
        pairing.statement = rowOf(place);
        QList<Pairing> &pairings = m_judgement.statements[pairing.statement].pairings;
        if (!pairings.isEmpty() && pairings.last().left == pairing.left && pairings.last().right == pairing.right)
            pairings.last().add(pairing);
        else
            pairings << pairing;
        m_whole.add(pairing);
    }

    void say(Verdict verdict, const QString &summary, Place place)
    {
        record(Pairing::saying(m_whole.left, m_whole.right, verdict, summary), place);
    }

    const Entry &entryAt(Place place)
    {
        const auto [found, isNew] = m_entries.try_emplace({place.run, place.index});
        if (isNew)
            found->second = Entry::in(m_runs, place.run, place.index);
        return found->second;
    }

    [[nodiscard]] CompareOptions commonOptions() const
    {
        const CompareOptions &given = m_judgement.policy.compare;
        return {.strict = given.strict, .tolerance = given.tolerance, .ignoredColumns = given.ignoredColumns};
    }

    Result<> judgeResults(Place left, Place right)
    {
        const Place shown = followsLead(right.run) ? right : left;
        const int row = rowOf(shown);
        if (!m_answers.contains(row)) {
            QList<const Entry *> &answers = m_answers[row];
            for (int run = 0; run < m_runs.size(); ++run) {
                if (const Outcome *outcome = m_judgement.outcome(row, run); outcome && outcome->rows)
                    answers << &entryAt({run, m_judgement.statements[row].indexes[run]});
            }
        }
        const bool isLast = m_results[left.run].value(0, -1) == left.index;
        const Result<Pairing> pairing =
            compareResults(*m_judgement.comparer, entryAt(left), entryAt(right), m_answers[row],
                           isLast ? m_judgement.policy.compare : commonOptions(), m_stop);
        LINEUP_TRY(pairing);
        record(*pairing, shown);
        return {};
    }

    // Names what cannot be compared of one statement. False if nothing of it can.
    bool isSeen(Place place)
    {
        const Outcome &outcome = outcomeAt(place);
        if (outcome.unrecorded && !m_judgement.policy.passesUnrecorded)
            say(Verdict::Inconclusive, tr("The record of %1 holds only its last result.").arg(labelOf(place.run)),
                place);
        if (!outcome.unseen.isEmpty())
            say(Verdict::Inconclusive, u"%1 %2."_s.arg(labelOf(place.run), outcome.unseen), place);
        if (outcome.printed && outcome.unseen.isEmpty())
            m_whole.comparison.notes << tr("What %1 printed was not compared.").arg(labelOf(place.run));
        return !outcome.unrecorded && outcome.unseen.isEmpty();
    }

    // The last of `writes` gets the verdict on the tables. The others share it if that is agreement, and are open if
    // not.
    Result<> judgeEffects(Place left, Place right, QStringList keys, const QList<Place> &writes)
    {
        keys.removeDuplicates();
        Result<Pairing> pairing =
            compareTables(*m_judgement.comparer, {left.run, &m_states[left.run], left.index},
                          {right.run, &m_states[right.run], right.index}, keys, commonOptions(), m_stop);
        LINEUP_TRY(pairing);
        const Verdict verdict = pairing->comparison.verdict;
        const auto lineOf = [this](Place place) { return m_runs[place.run].statements[place.index].line; };
        if (writes.size() > 1 && !agrees(verdict))
            pairing->comparison.notes << tr("The writes from line %1 to line %2 were judged together.")
                                             .arg(lineOf(writes.first()))
                                             .arg(lineOf(writes.last()));
        record(*pairing, writes.last());
        for (const Place place : writes.first(writes.size() - 1))
            say(std::min(verdict, Verdict::Inconclusive),
                tr("Its effect was judged with that of the statement at line %1.").arg(lineOf(writes.last())), place);
        return {};
    }

    Result<> judgeInStep(int leftRun, int rightRun)
    {
        QStringList keys;
        QList<Place> writes;
        for (int index = 0; index < std::min(m_runs[leftRun].outcomes.size(), m_runs[rightRun].outcomes.size());
             ++index) {
            const Place left{leftRun, index};
            const Place right{rightRun, index};
            const Outcome &one = outcomeAt(left);
            const Outcome &other = outcomeAt(right);
            const bool leftIsSeen = isSeen(left);
            const bool seen = isSeen(right) && leftIsSeen;
            if (one.rows && other.rows)
                LINEUP_TRY(judgeResults(left, right));
            else if (seen && (one.rows || other.rows))
                say(Verdict::Inconclusive, tr("Only %1 gave a result.").arg(labelOf(one.rows ? leftRun : rightRun)),
                    left);

            if (seen && (one.hasEffect() || other.hasEffect())) {
                keys += m_states[leftRun].keysAt(index) + m_states[rightRun].keysAt(index);
                writes << left;
                if (!one.deferred && !other.deferred)
                    LINEUP_TRY(judgeEffects(left, right, std::exchange(keys, {}), std::exchange(writes, {})));
            } else if (followsLead(leftRun) && !one.rows && !other.rows) {
                say(Verdict::Identical, tr("It only sets up, so there is nothing to compare."), left);
            }
        }
        for (const Place place : std::as_const(writes))
            say(Verdict::Inconclusive, tr("The script ended before its effect was read."), place);
        return {};
    }

    Result<> judgeFromEnd(int leftRun, int rightRun)
    {
        bool seen = true;
        QStringList keys;
        std::array<QList<Place>, 2> writes;
        for (const int run : {leftRun, rightRun}) {
            for (int index = 0; index < m_runs[run].outcomes.size(); ++index) {
                seen = isSeen({run, index}) && seen;
                keys += m_states[run].keysAt(index);
                if (outcomeAt({run, index}).hasEffect())
                    writes[run == rightRun] << Place{run, index};
            }
        }

        const QList<int> &lefts = m_results[leftRun];
        const QList<int> &rights = m_results[rightRun];
        for (qsizetype nth = std::max(lefts.size(), rights.size()) - 1; nth >= 0; --nth) {
            if (nth < lefts.size() && nth < rights.size()) {
                LINEUP_TRY(judgeResults({leftRun, lefts[nth]}, {rightRun, rights[nth]}));
            } else if (seen) {
                const Place lone = nth < lefts.size() ? Place{leftRun, lefts[nth]} : Place{rightRun, rights[nth]};
                say(Verdict::Inconclusive,
                    tr("This result of %1 has no partner in the script of %2, and was not compared.")
                        .arg(labelOf(lone.run), labelOf(leftRun + rightRun - lone.run)),
                    lone);
            }
        }

        const bool showsRight = writes[0].isEmpty() || (followsLead(rightRun) && !writes[1].isEmpty());
        if (!seen || writes[showsRight].isEmpty())
            return {};
        const auto endOf = [this](int run) { return Place{run, int(m_runs[run].outcomes.size()) - 1}; };
        LINEUP_TRY(judgeEffects(endOf(leftRun), endOf(rightRun), keys, writes[showsRight]));
        if (const QList<Place> &partner = writes[!showsRight]; !partner.isEmpty()) {
            int &index = m_judgement.statements[rowOf(writes[showsRight].last())].indexes[partner.last().run];
            index = index < 0 ? partner.last().index : index;
        }
        return {};
    }

    Result<> judgePair(int left, int right)
    {
        if (m_stop.stop_requested())
            return cancelled();
        m_whole =
            Pairing::saying(left, right, Verdict::Identical, tr("They only set up, so there is nothing to compare."));
        const bool bothEnded = m_runs[left].answer && m_runs[right].answer;
        if (m_script[left] == m_script[right])
            LINEUP_TRY(judgeInStep(left, right));
        else if (bothEnded)
            LINEUP_TRY(judgeFromEnd(left, right));
        m_whole.comparison.notes.removeDuplicates();
        if (bothEnded)
            m_judgement.pairings << m_whole;
        return {};
    }

    Judgement &m_judgement;
    const QList<Run> &m_runs;
    const std::stop_token &m_stop;
    int m_lead = 0;      // the run whose statements are listed first
    QList<int> m_script; // for each run, the first that has the same statements
    QList<QList<int>> m_results;
    std::vector<TableStates> m_states;
    std::map<std::pair<int, int>, int> m_rows;      // by script and statement
    std::map<std::pair<int, int>, Entry> m_entries; // by run and statement
    std::map<int, QList<const Entry *>> m_answers;  // by row
    Pairing m_whole;                                // of the two runs that are being judged
};

} // namespace

Result<Judgement> judgeNow(QList<Run> runs, Policy policy, const std::stop_token &stop,
                           std::shared_ptr<Comparer> comparer)
{
    for (Run &run : runs)
        run = withOutcomes(std::move(run));
    Judgement judgement{.runs = runs, .policy = policy, .comparer = comparer ? comparer : std::make_shared<Comparer>()};
    if (runs.size() > 2)
        judgement.comparer->shareAmongAlike();
    LINEUP_TRY(Judge(judgement, stop).judge());
    return judgement;
}

Result<Pairing> judgeTables(TablePtr left, TablePtr right, const CompareOptions &options, const std::stop_token &stop)
{
    Pairing pairing{0, 1, std::move(left), std::move(right), options};
    fillInColumns(pairing);
    LINEUP_TRY(Comparer().compare(pairing, stop));
    return pairing;
}

} // namespace lineup
