// Workbooks and the history. The fixtures were written by format 1, and must stay readable as they are.

#include "core/documents/records/changes.h"
#include "core/documents/records/history.h"
#include "core/documents/records/workbook.h"
#include "core/documents/sqlite/database.h"
#include "tests/run/runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace lineup;
using namespace lineup::test;

namespace {

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Record recordOf(const QString &text, const TablePtr &left, const TablePtr &right, const CompareOptions &rules = {})
{
    Record record =
        Record::of(judgeNow({runOf(u"One"_s, left, text, 0.25), runOf(u"Two"_s, right, text)}, {1, rules}).value());
    record.dataset = u"hits:10k"_s;
    return record;
}

Record countOf(const QString &text, const QByteArray &left = "1", const QByteArray &right = "1")
{
    return recordOf(text, tableOf("int", left), tableOf("int", right));
}

TablePtr manyRows(qint64 bytes)
{
    TableBuilder builder({{u"text"_s, Type::Text}});
    const std::string text(1000, 'x');
    while (builder.rowCount() * 1000 < bytes) {
        builder.add({text});
        builder.endRow().value();
    }
    return builder.finish().value();
}

QStringList titlesOf(const History &history, const QString &words = {})
{
    QStringList titles;
    for (const HistoryEntry &entry : history.search(words).value_or(QList<HistoryEntry>()))
        titles.append(entry.title);
    return titles;
}

} // namespace

class RecordsTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString place(const QByteArray &bytes = {}) const
    {
        QFile file(m_folder->filePath(u"a file"_s));
        if (!bytes.isNull() && file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aWorkbookGivesBackWhatItWasGiven()
    {
        const TablePtr table =
            tableOf("id:int,rows:text,any:mixed", "9223372036854775807|\"я\\t😀|int:7;\\N||text:\\\\N");
        Record step =
            recordOf(u"SELECT '\"rows\":['\n"_s, table, table, {.key = {0}, .strict = true, .tolerance = {1e-3, 2}});
        step.caption = u"<b>First</b>"_s;
        step.panes[1].question.sample = Sample{.id = u"top"_s, .orderBy = {1}, .limit = 10};
        step.panes.append({step.panes[0].question, std::unexpected(Error{u"No."_s, {}, Error::Kind::Engine})});
        step.panes.append({step.panes[0].question});
        Workbook written{place(), {step, countOf(u"SELECT 2"_s)}};
        QVERIFY(written.write());

        const Workbook read = Workbook::read(place()).value();
        QCOMPARE(read.steps.size(), 2);
        const Record &back = read.steps.first();
        QCOMPARE(recordToJson(back, 1 << 20).value(), recordToJson(step, 1 << 20).value());
        QCOMPARE(rowsOf(*back.runs().first().answer->table), rowsOf(*table));
        QCOMPARE(back.policy.baseline, 1);
        QCOMPARE(back.policy.compare.tolerance.relative, 1e-3);
        QCOMPARE(back.panes[1].question.sample->orderBy, QList<int>{1});
        QCOMPARE(back.runs().last().answer.error().kind, Error::Kind::Engine);
        QVERIFY(back.panes[2].question.target != back.panes[0].question.target);
        QVERIFY(!back.panes[3].answer);
    }

    void theFirstFormatOfAWorkbookIsRead_data()
    {
        const QByteArray clean = contentsOf(u"format-1.lineup"_s);
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << clean;
        QTest::newRow("after a checkout on Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("indented") << QJsonDocument::fromJson(clean).toJson();
    }

    void theFirstFormatOfAWorkbookIsRead()
    {
        QFETCH(QByteArray, bytes);
        const Workbook workbook = Workbook::read(place(bytes)).value();
        QCOMPARE(workbook.steps.size(), 3);
        const Record &division = workbook.steps.at(1);
        QCOMPARE(division.caption, u"Integers divide differently"_s);
        QCOMPARE(division.verdict, Verdict::Different);
        QCOMPARE(rowsOf(*division.runs().at(0).answer->table), "3");
        QCOMPARE(rowsOf(*division.runs().at(1).answer->table), "3.5");
        QCOMPARE(division.runs().at(0).answer->version, u"3.46.1"_s);
        QVERIFY(workbook.steps.at(2).hasErrors());
    }

    void scriptsOfTheFirstFormatKeepTheirAnswers()
    {
        Workbook workbook = Workbook::read(place(contentsOf(u"scripts-format-1.lineup"_s))).value();
        const auto check = [](const QList<Record> &steps) {
            QCOMPARE(steps.size(), 4);
            QCOMPARE(rowsOf(*steps[0].runs()[0].answer->table), "1|a;b;2|\\N");
            QCOMPARE(rowsOf(*steps[1].runs()[1].answer->table), "2");
            QCOMPARE(steps[1].verdict, Verdict::Different);
            QVERIFY(steps[3].hasErrors());
            // What the writes did was never recorded.
            QCOMPARE(judgeNow(steps[0].runs())->verdict, Verdict::Inconclusive);
        };
        check(workbook.steps);
        QVERIFY(workbook.write());
        check(Workbook::read(place())->steps);

        const History history{place(contentsOf(u"history-scripts-format-1.sqlite"_s))};
        const QList<HistoryEntry> entries = history.search({}).value();
        QVERIFY(!entries.isEmpty());
        QVERIFY(history.add(workbook.steps.first()));
        for (const HistoryEntry &entry : entries)
            QCOMPARE(history.load(entry.id)->title(), entry.title);
    }

    void aRecordHoldsTwoHundredSystems()
    {
        QList<Run> runs;
        while (runs.size() < Record::maxPanes)
            runs << runOf(u"s%1"_s.arg(runs.size()), tableOf("int", "1"), u"SELECT 1"_s);
        Record record = Record::of(judgeNow(runs).value());
        record.dataset = u"hits:10k"_s;
        const History history{place()};
        QCOMPARE(history.load(history.add(record).value())->runs().size(), 200);
    }

    void aBadWorkbookIsRefused_data()
    {
        const QByteArray clean = contentsOf(u"format-1.lineup"_s);
        const auto with = [&](const char *from, const char *to) { return QByteArray(clean).replace(from, to); };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << with(R"("workbook","format":1)", R"("workbook","format":3)") << "newer Lineup";
        QTest::newRow("cut off") << clean.first(clean.size() / 2) << "damaged, and is left as it is: line";
        QTest::newRow("empty") << QByteArray("") << "not a workbook";
        QTest::newRow("a result") << QByteArray(R"({"format":1,"columns":[],"rows":[]})") << "not a workbook";
        QTest::newRow("a wrong cell") << with(R"(["3.5"])", R"(["x"])") << "step 2: pane 2: in its result, row 1";
        QTest::newRow("a path as a system") << with(R"("system":"duckdb")", R"("system":"../x")") << "\"system\"";
        QTest::newRow("no such baseline") << with(R"("baseline":null)", R"("baseline":9)") << "\"baseline\"";
        QTest::newRow("column 0") << with(R"("key":[])", R"("key":[0])") << "\"key\"";
        QTest::newRow("a rule as text") << with(R"("strict":false)", R"("strict":"yes")") << "\"strict\"";
    }

    void aBadWorkbookIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Error error = Workbook::read(place(bytes)).error_or(Error());
        QVERIFY2(error.cause.contains(cause), qPrintable(error.cause));
        QCOMPARE(contentsOf(place()), bytes);
    }

    void aWorkbookThatChangedOnDiskIsNotOverwritten()
    {
        Workbook mine{place(), {countOf(u"SELECT 1"_s)}};
        QVERIFY(mine.write());
        Workbook theirs = Workbook::read(place()).value();
        theirs.steps.first().caption = u"Theirs"_s;
        QVERIFY(theirs.write());
        QVERIFY(mine.write().error().cause.contains(u"changed by something else"));
        QCOMPARE(Workbook::read(place())->steps.first().caption, u"Theirs"_s);
    }

    void aLargeResultIsRefusedByAWorkbookAndCutByTheHistory()
    {
        const TablePtr table = manyRows(Workbook::maxStepResultBytes);
        const Record record{.panes = {{runOf(u"One"_s, table).question, Answer{table}}}};
        QVERIFY(Workbook::check(record).error().cause.contains(u"16 MiB"));
        const History history{place()};
        const TablePtr kept = history.load(history.add(record).value())->runs().first().answer->table;
        QVERIFY(kept->truncated());
        QCOMPARE(kept->rowCount(), History::maxRunResultBytes / 1004);
    }

    void theHistoryIsSearchedByWords()
    {
        const History history{place()};
        QCOMPARE(titlesOf(history), QStringList());
        QVERIFY(history.add(countOf(u"SELECT 'Москва'"_s)));
        const qint64 second = history.add(countOf(u"SELECT '100%'"_s, "1", "2")).value();
        QCOMPARE(titlesOf(history), (QStringList{u"SELECT '100%'"_s, u"SELECT 'Москва'"_s}));
        QCOMPARE(titlesOf(history, u"two  МОСК"_s), QStringList{u"SELECT 'Москва'"_s});
        QCOMPARE(titlesOf(history, u"%'"_s), QStringList{u"SELECT '100%'"_s});
        QCOMPARE(titlesOf(history, u"different"_s), QStringList{u"SELECT '100%'"_s});
        QVERIFY(history.remove(second));
        QVERIFY(!history.load(second));
        QVERIFY(!contentsOf(place()).contains("100%"));
    }

    void oldRunsLoseOnlyTheirRows()
    {
        const History history{place(), 600};
        const qint64 first = history.add(countOf(u"SELECT 1"_s)).value();
        const qint64 second = history.add(countOf(u"SELECT 2"_s)).value();
        const Run old = history.load(first)->runs().first();
        QCOMPARE(old.question.text, u"SELECT 1"_s);
        QCOMPARE(old.answer->seconds, 0.25);
        QVERIFY(old.answer->table->truncated());
        QCOMPARE(rowsOf(*history.load(second)->runs().first().answer->table), "1");
    }

    void twoWindowsShareTheHistory()
    {
        const History history{place()};
        std::atomic<int> added = 0;
        const auto addTen = [&, record = countOf(u"SELECT 1"_s)] {
            for (int i = 0; i < 10; ++i)
                added += history.add(record).has_value();
        };
        std::thread other(addTen);
        addTen();
        other.join();
        QCOMPARE(added, 20);
        QCOMPARE(titlesOf(history).size(), 20);
    }

    void theFirstFormatOfTheHistoryIsRead()
    {
        const History history{place(contentsOf(u"history-format-1.sqlite"_s))};
        const Record record = history.load(history.search(u"7 / 2"_s)->first().id).value();
        QCOMPARE(record.verdict, Verdict::Different);
        QCOMPARE(rowsOf(*record.runs().at(1).answer->table), "3.5");
        QVERIFY(history.add(record));
    }

    void aBadHistoryIsLeftAsItIs_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("cause");
        const QByteArray clean = contentsOf(u"history-format-1.sqlite"_s);
        QTest::newRow("newer") << clean << QByteArray("PRAGMA user_version = 3") << "newer Lineup";
        QTest::newRow("another program's") << QByteArray("") << QByteArray("CREATE TABLE t (x)") << "damaged";
        QTest::newRow("not SQLite") << QByteArray(5000, 'x') << QByteArray() << "damaged";
        QTest::newRow("cut off") << clean.first(5000) << QByteArray() << "damaged";
    }

    void aBadHistoryIsLeftAsItIs()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, statement);
        QFETCH(QString, cause);
        const History history{place(bytes)};
        if (!statement.isEmpty())
            QVERIFY(Database::open(place())->run(statement));
        const QByteArray before = contentsOf(place());
        QVERIFY(history.add(countOf(u"SELECT 1"_s)).error_or(Error()).cause.contains(cause));
        QVERIFY(history.search({}).error_or(Error()).cause.contains(cause));
        QCOMPARE(contentsOf(place()), before);
    }

    void twoRunsArePairedBySystem()
    {
        const Record earlier = countOf(u"SELECT n"_s, "1", "2");
        Record later = countOf(u"SELECT n"_s, "1", "3");
        later.panes.swapItemsAt(0, 1);
        QList<Change> changes = changesBetween(earlier, later).value();
        QCOMPARE(changes.at(0).verdict(), Verdict::Identical);
        QCOMPARE(changes.at(1).verdict(), Verdict::Different);

        later.panes[1] = {later.panes[1].question, fail(u"Gone."_s)};
        later.panes.removeFirst();
        changes = changesBetween(earlier, later).value();
        QCOMPARE(changes.at(0).verdict(), Verdict::Different);
        QCOMPARE(changes.at(0).summary(), u"It failed only later: Gone."_s);
        QCOMPARE(changes.at(1).verdict(), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "records_test.moc"
