#include "core/base/paths.h"
#include "core/model/catalog/catalog.h"
#include "core/model/catalog/versions.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lineup;

class CatalogTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    void write(const QString &name, const QByteArray &content)
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
    }

    [[nodiscard]] Catalog load() const
    {
        return Catalog::load({paths::shipped(u"systems"_s), m_folder->path()}).value();
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void everyShippedSystemHasEachSampleOrSaysWhyNot()
    {
        const Catalog catalog = load();
        for (const Error &problem : catalog.problems())
            QFAIL(qPrintable(problem.text()));
        QVERIFY(catalog.samples().size() >= 30);
        QVERIFY(!catalog.systems().isEmpty());
        for (const System &system : catalog.systems()) {
            QStringList wanted{u"check-endless"_s, u"check-error"_s, u"check-change"_s, u"check-oddities"_s,
                               u"check-script"_s};
            for (const Sample &sample : catalog.samples()) {
                if (!sample.tour || system.language == u"sql")
                    wanted.append(sample.id);
            }
            const QStringList known =
                wanted + QStringList{u"table-count"_s, u"table-rows"_s, u"table-values"_s, u"table-range"_s};
            for (const QString &id : system.missingSamples.keys() + system.deviations.keys())
                QVERIFY2(known.contains(id), qPrintable(system.id + u" declares the unknown sample "_s + id));
            for (const QString &id : std::as_const(wanted))
                QVERIFY2(system.missingSamples.contains(id) || Catalog::sampleText(system, id),
                         qPrintable(system.id + u" lacks "_s + id));
        }
    }

    void aSystemInheritsAndOverrides()
    {
        write(u"old/system.toml"_s, "\xEF\xBB\xBF"
                                    "format = 1\r\nextends = 'duckdb'\r\nversion = '1.0'\r\nport = 5\r\n"
                                    "[samples.missing]\r\ndownloads = 'Too old.'\r\ncountries = 'No joins.'\r\n");
        write(u"older/system.toml"_s, "format = 1\nextends = 'old'\nname = 'Older'");
        write(u"older/samples/countries.sql"_s, "\xEF\xBB\xBFSELECT\r\n'я'");
        const Catalog catalog = load();
        const System duckdb = catalog.system(u"duckdb"_s).value();
        const System older = catalog.system(u"older"_s).value();
        QCOMPARE(older.name, u"Older"_s);
        QCOMPARE(older.version, u"1.0"_s);
        QCOMPARE(older.port, 5);
        QCOMPARE(older.licence, duckdb.licence);
        QCOMPARE(older.recipeFolders, (QStringList{duckdb.folder, m_folder->filePath(u"old"_s), older.folder}));
        QCOMPARE(Catalog::sampleText(older, u"countries"_s).value(), u"SELECT\n'я'"_s);
        QVERIFY(Catalog::sampleText(older, u"numbered-stories"_s).value().contains(u"regexp_matches"_s));
        QVERIFY(Catalog::sampleText(older, u"overview"_s).value().contains(u"FROM hits"_s));
        QVERIFY(Catalog::sampleText(older, u"downloads"_s).error().cause.contains(u"Too old."_s));
        QVERIFY(!Catalog::sampleText(older, u"../sql/overview"_s));
    }

    void theVersionThatIsShownIsTheOneThatAnswers()
    {
        write(u"old/system.toml"_s, "format = 1\nextends = 'duckdb'\nversion = '1.0'\nreleased = '2024'");
        write(u"new/system.toml"_s, "format = 1\nextends = 'old'\nversion = '2.0'");
        const Catalog catalog = load();
        const System old = catalog.system(u"old"_s).value();
        QCOMPARE(versions::shown(old, {}), u"1.0 (2024)"_s);
        QCOMPARE(versions::shown(old, u"v1.0.3"_s), u"1.0 (2024)"_s);
        QCOMPARE(versions::shown(old, u"0.9.2 (no VM)"_s), u"0.9.2"_s);
        QCOMPARE(catalog.system(u"old@1.5"_s)->datedVersion(), u"1.5"_s);
        QCOMPARE(catalog.system(u"new"_s)->datedVersion(), u"2.0"_s);
    }

    void aManifestMayBringItsOwnLanguage()
    {
        write(u"mine/system.toml"_s, "format = 1\nextends = 'dplyr'\nlanguage = 'prql'\nlanguage_name = 'PRQL'");
        write(u"newer/system.toml"_s, "format = 1\nextends = 'mine'\nextension = 'PQ'");
        write(u"older/system.toml"_s, "format = 1\nextends = 'dplyr'\nlanguage = 'dataframe'");
        const Catalog catalog = load();
        const auto facts = [&](const QString &id) {
            const System system = catalog.system(id).value();
            return QStringList{system.languageName, system.extension, system.portable ? u"portable"_s : u"own"_s}.join(
                u' ');
        };
        QCOMPARE(facts(u"mine"_s), u"PRQL prql portable"_s);
        QCOMPARE(facts(u"newer"_s), u"PRQL pq portable"_s);
        QCOMPARE(facts(u"older"_s), u"DataFrame r own"_s);
        QCOMPARE(facts(u"polars"_s), u"DataFrame py own"_s);
        QVERIFY(catalog.system(u"mine"_s).value().languageRank > catalog.system(u"influxdb"_s).value().languageRank);
    }

    void aBrokenManifestSparesTheOthers_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QString>("words");
        const QByteArray start = "format = 1\nextends = 'sqlite'\n";
        QTest::newRow("syntax") << start + "name = \"open" << u"line 3"_s;
        QTest::newRow("not UTF-8") << start + "name = '\xFC'" << u"UTF-8"_s;
        QTest::newRow("unknown key") << start + "license = 'MIT'" << u"line 3: the key \"license\""_s;
        QTest::newRow("unquoted version") << start + "version = 3.10" << u"line 3: version is not text"_s;
        QTest::newRow("port") << start + "port = 70000" << u"line 3: port"_s;
        QTest::newRow("language") << start + "language = 'cobol'" << u"line 3: the language"_s;
        QTest::newRow("language's id") << start + "language = 'C/AL'\nlanguage_name = 'C/AL'" << u"is no id"_s;
        QTest::newRow("reason") << start + "[samples.missing]\noverview = true" << u"line 4: overview"_s;
        QTest::newRow("no name") << "format = 1"_ba << u"name is missing"_s;
        QTest::newRow("empty") << ""_ba << u"format = 1"_s;
        QTest::newRow("newer") << "format = 2"_ba << u"newer"_s;
        QTest::newRow("unknown parent") << "format = 1\nextends = 'x'"_ba << u"line 2: it extends \"x\""_s;
        QTest::newRow("circle") << "format = 1\nextends = 'mine'"_ba << u"circle"_s;
    }

    void aBrokenManifestSparesTheOthers()
    {
        QFETCH(QByteArray, manifest);
        QFETCH(QString, words);
        write(u"mine/system.toml"_s, manifest);
        const Catalog catalog = load();
        QVERIFY(catalog.system(u"sqlite"_s));
        QCOMPARE(catalog.problems().keys(), QStringList{u"mine"_s});
        const Error error = catalog.system(u"mine"_s).error();
        QVERIFY2(error.text().contains(words), qPrintable(error.text()));
        QVERIFY(error.cause.contains(m_folder->filePath(u"mine/system.toml"_s)));
        QVERIFY(!error.remedy.isEmpty());
    }

    void idsAreUniqueAndPlain()
    {
        for (const QString &id : {u"sqlite"_s, u"a,b"_s})
            write(id + u"/system.toml"_s, "format = 1\nextends = 'duckdb'");
        const Catalog catalog = load();
        QCOMPARE(catalog.problems().keys(), (QStringList{u"a,b"_s, u"sqlite"_s}));
        QCOMPARE(catalog.system(u"sqlite"_s).value().name, u"SQLite"_s);
        QVERIFY(catalog.system(u"sqlight"_s).error().remedy.contains(u"sqlite"_s));
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
