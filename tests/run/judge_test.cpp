#include "core/run/settlement.h"
#include "tests/run/runs.h"

#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

using Groups = QList<QList<int>>;

const QString topTwo = u"SELECT n, page FROM t ORDER BY n DESC LIMIT 2"_s;

// Runs named A, B and so on. Each is faster than the one before, and a null pointer is a failure.
QList<Run> runsWith(const QList<const char *> &cells)
{
    QList<Run> runs;
    for (const char *cell : cells) {
        runs << runOf(QChar(u'A' + int(runs.size())), tableOf("float", cell), u"SELECT x"_s,
                      10.0 - double(runs.size()));
        if (!cell)
            runs.last().answer = fail(u"no such table"_s);
    }
    return runs;
}

TablePtr pages(const char *rows)
{
    return tableOf("n:int,page:text", rows);
}

Judgement tiedAtTheCut(const QString &leftSql, const QString &rightSql)
{
    return judgeNow({runOf(u"A"_s, pages("3|home;2|faq"), leftSql), runOf(u"B"_s, pages("3|home;2|cart"), rightSql)})
        .value();
}

} // namespace

class JudgeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWrongAnswerNeverWins()
    {
        const Judgement judgement = QCoro::waitFor(judge(runsWith({"1", "1", "2"}))).value();
        QCOMPARE(judgement.verdict, Verdict::Different);
        QCOMPARE(judgement.groups, (Groups{{0, 1}, {2}}));
        QCOMPARE(judgement.winner(), 1);
        QCOMPARE(judgement.standing(2), Verdict::Different);
        QCOMPARE(judgement.summary(), u"A and B agree; C differs.");
    }

    void agreementIsNotTransitive()
    {
        const Judgement judgement = judgeNow(runsWith({"1", "1.0000000008", "1.0000000016"})).value();
        QCOMPARE(judgement.groups, (Groups{{0, 1}, {1, 2}}));
        QVERIFY(judgement.baseline.isEmpty());
        QVERIFY(!judgement.winner());
        QCOMPARE(judgement.summary(), u"A, B and C do not all agree, and no group is largest.");
    }

    void aNamedBaselineBeatsTheMajority()
    {
        const Judgement judgement = judgeNow(runsWith({"2", "1", "1"}), {.baseline = 0}).value();
        QCOMPARE(judgement.winner(), 0);
        QCOMPARE(judgement.summary(), u"A is the baseline; B and C differ.");
        QVERIFY(!judgeNow(runsWith({nullptr, "1", "1"}), {.baseline = 0})->winner());
    }

    void anErrorIsNotAResult()
    {
        const Judgement judgement = judgeNow(runsWith({"", "", nullptr})).value();
        QCOMPARE(judgement.verdict, Verdict::Identical);
        QVERIFY(judgement.hasErrors() && !judgement.mayWin(2));
        QCOMPARE(judgement.summary(), u"A and B agree: the results are empty; C gave no result.");
        const Judgement alone = judgeNow(runsWith({"1", nullptr})).value();
        QVERIFY(!alone.verdict && !alone.winner());
    }

    void takesOrderAndCutFromTheQuestion()
    {
        QCOMPARE(tiedAtTheCut(topTwo, topTwo).verdict, Verdict::Inconclusive);
        QCOMPARE(tiedAtTheCut({}, topTwo).pairings[0].options.orderBy, QList{0});
        const QString unreached = topTwo + u'0';
        QCOMPARE(tiedAtTheCut(unreached, unreached).verdict, Verdict::Different);

        QList<Run> runs = tiedAtTheCut({}, {}).runs;
        runs[0].question.sample = runs[1].question.sample = Sample{.orderBy = {0}, .limit = 2};
        const Judgement sampled = judgeNow(runs).value();
        QCOMPARE(sampled.verdict, Verdict::Inconclusive);
        QVERIFY(!sampled.canSettle() && sampled.notes().isEmpty());
    }

    void saysWhenOrderWasNotChecked()
    {
        const QString hidden = u"SELECT n, page FROM t ORDER BY other"_s;
        QCOMPARE(tiedAtTheCut({}, {}).notes().value(0),
                 u"Order was not checked, because it cannot be read from these queries.");
        QCOMPARE(tiedAtTheCut(hidden, hidden).notes().value(0),
                 u"Order was not checked, because a sort key is not among the result's columns.");
        QCOMPARE(tiedAtTheCut(topTwo, u"SELECT n, page FROM t ORDER BY 1 DESC, 2"_s).notes().value(0),
                 u"Order was checked only in part, because the queries sort differently.");
    }

    void settlesByAWiderLimit_data()
    {
        QTest::addColumn<QByteArray>("wideRight");
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("the ties agree") << "3|home;2|cart;2|faq;1|x"_ba << Verdict::Equivalent;
        QTest::newRow("rows past the ties do not count") << "3|home;2|cart;2|faq;1|y;0|z"_ba << Verdict::Equivalent;
        QTest::newRow("a tie has another member") << "3|home;2|cart;2|FAQ;1|x"_ba << Verdict::Different;
        QTest::newRow("a tie lacks a member") << "3|home;2|cart;1|faq;1|x"_ba << Verdict::Different;
        QTest::newRow("the first answer does not recur") << "3|home;2|blog;2|faq;1|x"_ba << Verdict::Inconclusive;
    }

    void settlesByAWiderLimit()
    {
        QFETCH(QByteArray, wideRight);
        QFETCH(Verdict, verdict);
        const Judgement open = tiedAtTheCut(topTwo, topTwo);
        QCOMPARE(textsToSettle(open, Attempt::WiderLimit)[1], u"SELECT n, page FROM t ORDER BY n DESC LIMIT 100002");
        const Judgement settled =
            applySettlement(open, Attempt::WiderLimit, {{0, pages("3|home;2|faq;2|cart;1|x")}, {1, pages(wideRight)}})
                .value();
        QCOMPARE(settled.verdict, verdict);
        QCOMPARE(settled.winner().has_value(), verdict == Verdict::Equivalent);
        QVERIFY(!settled.canSettle());
    }

    void settlesAnotherLanguageAgainstSql()
    {
        const Judgement open = tiedAtTheCut(topTwo, {});
        QCOMPARE(textsToSettle(open, Attempt::WiderLimit).keys(), QList{0});
        const auto verdictWith = [&](const char *wide) {
            return applySettlement(open, Attempt::WiderLimit, {{0, pages(wide)}})->verdict;
        };
        QCOMPARE(verdictWith("3|home;2|faq;2|cart"), Verdict::Equivalent);
        QCOMPARE(verdictWith("3|home;2|faq;1|cart"), Verdict::Different);
    }

    void aHiddenKeyCanOnlyBeRefutedByAWiderLimit()
    {
        const QString hidden = u"SELECT n, page FROM t ORDER BY other LIMIT 2"_s;
        const auto verdictWith = [&](const char *wide) {
            return applySettlement(tiedAtTheCut(hidden, hidden), Attempt::WiderLimit,
                                   {{0, pages(wide)}, {1, pages("3|home;2|cart;2|faq")}})
                ->verdict;
        };
        QCOMPARE(verdictWith("3|home;2|faq;2|cart"), Verdict::Inconclusive);
        QCOMPARE(verdictWith("3|home;2|faq;1|cart"), Verdict::Different);
    }

    void settlingKeepsTheNoteOnOrder()
    {
        const QString hidden = u"SELECT n, page FROM t ORDER BY other LIMIT 2"_s;
        const TablePtr same = pages("3|home;2|cart");
        const Judgement settled =
            applySettlement(tiedAtTheCut(hidden, hidden), Attempt::TieBreaker, {{0, same}, {1, same}}).value();
        QCOMPARE(settled.verdict, Verdict::Equivalent);
        QVERIFY(settled.notes().first().startsWith(u"Order was not checked"));
    }

    void leavesAnEndlessTieToTheTieBreaker()
    {
        const TablePtr capped = pages("3|home;2|faq;2|cart" + ";2|more"_ba.repeated(99'999));
        const Judgement open =
            applySettlement(tiedAtTheCut(topTwo, topTwo), Attempt::WiderLimit, {{0, capped}, {1, capped}}).value();
        QVERIFY(open.canSettle());
        const auto verdictWith = [&](const char *right) {
            return applySettlement(open, Attempt::TieBreaker, {{0, pages("3|home;2|cart")}, {1, pages(right)}})
                ->verdict;
        };
        QCOMPARE(verdictWith("3|home;2|cart"), Verdict::Equivalent);
        QCOMPARE(verdictWith("3|home;2|faq"), Verdict::Different);
        QCOMPARE(verdictWith("3|home;2|\\N"), Verdict::Inconclusive); // engines sort NULL differently
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "judge_test.moc"
