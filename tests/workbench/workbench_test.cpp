#include "core/base/wording.h"
#include "core/protocol/datasets.h"
#include "core/workbench/languages.h"
#include "core/workbench/statefile.h"
#include "core/workbench/workbench.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace lineup;

namespace {

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList textsOf(const Workbench &workbench)
{
    QStringList texts;
    for (const Pane *pane : workbench.panes())
        texts.append(pane->text());
    return texts;
}

bool holds(const Workbench &workbench, const QString &text)
{
    return textsOf(workbench).contains(text) ||
           std::ranges::contains(workbench.earlierTexts(), text, &EarlierText::text);
}

} // namespace

class WorkbenchTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] System system(const char *id) const { return m_catalog.system(QString::fromLatin1(id)).value(); }
    [[nodiscard]] Sample sample(const char *id) const { return m_catalog.sample(QString::fromLatin1(id)).value(); }

    std::unique_ptr<Workbench> open(std::initializer_list<const char *> systems) const
    {
        auto workbench = std::make_unique<Workbench>(m_catalog);
        for (const char *id : systems)
            workbench->addPane(system(id));
        workbench->setSample(sample("top-sites"));
        return workbench;
    }

    QTemporaryDir m_systems;
    Catalog m_catalog;
    QString m_commonSql;

private Q_SLOTS:
    void initTestCase()
    {
        const auto add = [this](const QByteArray &id, const QByteArray &language, const QByteArray &topSites = {},
                                const QByteArray &more = {}) {
            const QString folder = m_systems.filePath(QString::fromLatin1(id));
            writeFile(folder + u"/system.toml"_s, "format = 1\nname = '" + id + "'\nversion = '1'\nlanguage = '" +
                                                      language + "'\nsyntax = 'SQL'\nlicence = 'MIT'\n" +
                                                      "homepage = 'https://example.org'\n" + more);
            writeFile(folder + u"/install"_s, {});
            writeFile(folder + u"/adapter.py"_s, {});
            if (!topSites.isEmpty())
                writeFile(folder + u"/samples/top-sites.txt"_s, topSites);
        };
        add("alpha", "sql");
        add("beta", "sql", {}, "[samples.deviations]\ntop-sites = 'It rounds.'\n");
        add("dialect", "sql", "SELECT TOP 10");
        add("arrays", "bqn", "10↑sites", "[samples.missing]\noverview = 'It has no dates.'\n");
        add("frames", "dataframe", "hits.head(10)");
        add("lazy", "dataframe", "hits.limit(10)");
        m_catalog = Catalog::load({m_systems.path()}).value();
        QCOMPARE(m_catalog.systems().size(), 6);
        m_commonSql = Catalog::sampleText(system("alpha"), u"top-sites"_s).value();
    }

    void anEditReachesThePanesThatShare()
    {
        const auto bench = open({"dialect", "alpha", "beta", "arrays"});
        const QList<Pane *> panes = bench->panes();
        bench->editText(panes[1], u"SELECT 1"_s);
        QCOMPARE(textsOf(*bench), (QStringList{u"SELECT TOP 10"_s, u"SELECT 1"_s, u"SELECT 1"_s, u"10↑sites"_s}));

        bench->setSharing(panes[0], true);
        bench->setSharing(panes[2], false);
        bench->editText(panes[0], u"SELECT 2"_s);
        QCOMPARE(textsOf(*bench).first(3), (QStringList{u"SELECT 2"_s, u"SELECT 2"_s, u"SELECT 1"_s}));

        bench->setSample(std::nullopt);
        bench->editText(panes[0], u"SELECT 3"_s);
        QCOMPARE(textsOf(*bench), (QStringList{u"SELECT 3"_s, u"SELECT 3"_s, QString(), QString()}));
    }

    void twoDataFrameLibrariesNeverShare()
    {
        const auto bench = open({"frames", "lazy", "frames"});
        bench->setSample(std::nullopt);
        bench->editText(bench->panes()[0], u"hits"_s);
        QCOMPARE(textsOf(*bench), (QStringList{u"hits"_s, QString(), u"hits"_s}));
        QCOMPARE(bench->panes()[2]->label(), u"frames (2)"_s);
    }

    void aSwitchBringsTheSameTaskAndKeepsEdits()
    {
        const auto bench = open({"alpha"});
        Pane *pane = bench->panes().front();
        bench->switchSystem(pane, system("dialect"));
        QCOMPARE(pane->text(), u"SELECT TOP 10"_s);

        bench->editText(pane, u"SELECT 'mine'"_s);
        bench->switchSystem(pane, system("beta"));
        QCOMPARE(pane->text(), u"SELECT 'mine'"_s);
        bench->switchSystem(pane, system("arrays"));
        QCOMPARE(pane->text(), u"10↑sites"_s);
        bench->switchSystem(pane, system("alpha"));
        QCOMPARE(pane->text(), u"SELECT 'mine'"_s);
    }

    void gapsAndDeviationsGiveTheirReasons()
    {
        const auto bench = open({"beta", "arrays"});
        const QList<Pane *> panes = bench->panes();
        QCOMPARE(bench->deviation(panes[0]), u"It rounds."_s);
        bench->editText(panes[0], m_commonSql + u' ');
        QCOMPARE(bench->deviation(panes[0]), QString());

        bench->setSample(sample("overview"));
        QVERIFY(!panes[0]->sampleGap());
        QVERIFY(panes[1]->isBlank());
        QVERIFY(panes[1]->sampleGap().value().cause.endsWith(u"It has no dates."));
    }

    void otherDataGetsItsOwnFirstQuery()
    {
        const auto bench = open({"alpha", "arrays"});
        bench->setDataset({.name = u"mine"_s, .tables = {{u"a \"b\""_s, 3}}});
        QCOMPARE(textsOf(*bench), (QStringList{u"SELECT count(*) AS total FROM \"a \"\"b\"\"\";\n"_s, QString()}));
        QCOMPARE(bench->panes().front()->instance().target().dataset, u"mine"_s);
    }

    void noSequenceOfActionsLosesEditedText()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const auto pick = [&](const auto &list) { return list.at(random.bounded(list.size())); };
            auto bench = open({"alpha", "dialect", "arrays"});
            QSet<QString> written;
            for (int step = 0; step < 40; ++step) {
                Pane *pane = pick(bench->panes());
                const int action = random.bounded(8);
                if (action <= 1) {
                    written.remove(pane->text());
                    bench->editText(pane, *written.insert(u"text %1"_s.arg(step)));
                } else if (action == 2) {
                    bench->switchSystem(pane, pick(m_catalog.systems()));
                } else if (action == 3) {
                    bench->setSharing(pane, !pane->shares());
                } else if (action == 4) {
                    bench->setSample(sample(random.bounded(2) ? "top-sites" : "overview"));
                } else if (action == 5) {
                    bench->addPane(pick(m_catalog.systems()));
                } else if (action == 6 && bench->panes().size() > 1) {
                    bench->removePane(pane);
                } else {
                    auto reopened = std::make_unique<Workbench>(m_catalog);
                    reopened->restore(bench->save());
                    QCOMPARE(textsOf(*reopened), textsOf(*bench));
                    bench = std::move(reopened);
                }
                const QByteArray where = u"seed %1, step %2"_s.arg(seed).arg(step).toUtf8();
                for (const QString &text : std::as_const(written))
                    QVERIFY2(holds(*bench, text), where.constData());
                for (const Pane *one : bench->panes()) {
                    for (const Pane *other : bench->sharers(one))
                        QVERIFY2(one->text() == other->text(), where.constData());
                }
            }
        }
    }

    void readsTheFirstFormat_data()
    {
        const QByteArray fixture = readFile(u"window-format-1.json"_s);
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << fixture;
        QTest::newRow("with a BOM and CRLF") << "\xEF\xBB\xBF" + QByteArray(fixture).replace("\n", "\r\n");
    }

    void readsTheFirstFormat()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"window-1.json"_s), bytes);
        Workbench bench(m_catalog);
        bench.restore(StateFile(folder.path()).saved());
        QCOMPARE(textsOf(bench), (QStringList{u"SELECT 'Привет'"_s, u"SELECT 'Привет'"_s, u"10↑sites"_s}));
        QCOMPARE(bench.dataset(), u"logs"_s);
        QVERIFY(bench.runsOneAtATime());
        QVERIFY(holds(bench, u"SELECT 'earlier'"_s));
        QVERIFY(holds(bench, u"SELECT 'orphan'"_s));
    }

    void leavesAFileThatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("word");
        QTest::newRow("newer") << "{\"format\": 2}"_ba << u"newer"_s;
        QTest::newRow("cut off") << "{\"format\": 1, \"panes\": [{"_ba << u"damaged"_s;
    }

    void leavesAFileThatItCannotRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, word);
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"window-1.json"_s), bytes);
        const QJsonObject state = open({"alpha"})->save();
        StateFile(folder.path()).write(state);

        const StateFile again(folder.path());
        QVERIFY(again.problems().value(0).cause.contains(word));
        QCOMPARE(again.saved()[u"panes"], state[u"panes"]);
        QCOMPARE(readFile(folder.filePath(u"window-1.json"_s)), bytes);
    }

    void twoWindowsKeepTheirOwnTexts()
    {
        const QTemporaryDir folder;
        {
            StateFile first(folder.path());
            StateFile second(folder.path());
            first.write(open({"alpha"})->save());
            second.write(open({"alpha", "beta"})->save());
        }
        const StateFile first(folder.path());
        const StateFile second(folder.path());
        QCOMPARE(first.saved()[u"panes"].toArray().size(), 1);
        QCOMPARE(second.saved()[u"panes"].toArray().size(), 2);
    }

    void timesHaveThreeDigits()
    {
        QCOMPARE(secondsText(0.000123), u"0.123 ms"_s);
        QCOMPARE(secondsText(0.009999), u"10.0 ms"_s);
        QCOMPARE(secondsText(0.9999), u"1.00 s"_s);
        QCOMPARE(secondsText(1234.4), u"1234 s"_s);
    }
};

QTEST_GUILESS_MAIN(WorkbenchTest)
#include "workbench_test.moc"
