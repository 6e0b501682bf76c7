#include "core/run/script.h"

#include <QTest>

using namespace lineup;

namespace {

QList<Statement> statementsIn(const QString &system, const QString &text)
{
    return statementsOf(text, Catalog::load()->system(system)->dialect);
}

} // namespace

class ScriptTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aProgramIsCutAfterEachValue_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<int>>("lines");
        QTest::newRow("two values") << "pandas" << "len(hits)\n# len(x)\nlen(regions)" << QList{1, 3};
        QTest::newRow("assignments go with their value") << "pandas" << "a = 1\nb = 2\na + b\nb" << QList{1, 4};
        QTest::newRow("brackets") << "pandas" << "(hits\n  .head(1))\n1" << QList{1, 3};
        QTest::newRow("a block") << "pandas" << "for i in [1]:\n    i\n\n    i\n2" << QList{1};
        QTest::newRow("long quotes") << "pandas" << "len('''a\nb''')\n1" << QList{1, 3};
        QTest::newRow("a pipe") << "dplyr" << "hits |>\n  count()\n1" << QList{1, 3};
        QTest::newRow("a chain") << "mongodb" << "db.hits\n  .find()\ndb.hits.countDocuments()" << QList{1, 3};
        QTest::newRow("an edge is no comment") << "ladybug" << "MATCH (a)--(b) RETURN 1;\nRETURN 2" << QList{1, 2};
        QTest::newRow("commands") << "valkey" << "\nGET a\n\nINCR b\r\nGET b\n" << QList{1, 4, 5};
        QTest::newRow("receipts go with a reply") << "valkey" << "SET a 1\nDEL b\nGET a\nSET a 2" << QList{1, 4};
        QTest::newRow("a condition is no receipt") << "valkey" << "SET a 1 NX\nGET a" << QList{1, 2};
        QTest::newRow("quoted lines") << "valkey" << "EVAL \"\nreturn '\\\"'\n\" 0\nGET a" << QList{1, 4};
        QTest::newRow("an open quote") << "valkey" << "GET \"a\nGET b" << QList{1};
        QTest::newRow("requests") << "opensearch" << "# a\nPUT /t\n{}\n\n// b\nGET /t/_count" << QList{1, 5};
        QTest::newRow("a body alone") << "opensearch" << "{\n}" << QList{1};
        QTest::newRow("only comments") << "pandas" << "# nothing\n" << QList<int>();
    }

    void aProgramIsCutAfterEachValue()
    {
        QFETCH(QString, system);
        QFETCH(QString, text);
        QList<int> lines;
        for (const Statement &statement : statementsIn(system, text))
            lines << statement.line;
        QTEST(lines, "lines");
    }

    void tellsWhatIsWritten_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        QTest::newRow("a column") << "pandas" << "hits['x'] = 1" << "hits";
        QTest::newRow("in place") << "pandas" << "hits.drop(columns=['URL'], inplace=True)" << "hits";
        QTest::newRow("a comparison") << "pandas" << "hits[hits.x == 1]" << "";
        QTest::newRow("by reference") << "data.table" << "hits[x > 1, y := 2]" << "hits";
        QTest::newRow("a collection") << "mongodb" << "db.regions.deleteMany({})" << "regions";
        QTest::newRow("a stage") << "mongodb" << "db.hits.aggregate([{$out: 'x'}])" << "*";
        QTest::newRow("a node table") << "ladybug" << "MATCH (r:regions) DELETE r" << "regions";
        QTest::newRow("a word in quotes") << "ladybug" << "RETURN 'DELETE'" << "";
    }

    void tellsWhatIsWritten()
    {
        QFETCH(QString, system);
        QFETCH(QString, text);
        const Statement statement = statementsIn(system, text).last();
        QStringList written = statement.variables;
        for (const Written &table : statement.tables)
            written << table.name;
        QTEST(statement.reach == Statement::Reach::All ? u"*"_s : written.join(u','), "written");
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
