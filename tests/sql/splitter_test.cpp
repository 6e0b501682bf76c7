// Where statements end, and what each does, in the dialects of the shipped systems.
#include "core/model/catalog/catalog.h"
#include "core/sql/statement.h"

#include <QTest>

using namespace lineup;

class SplitterTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QStringList split(const QString &system, const QString &text) const
    {
        QStringList texts;
        for (const sql::Piece &piece : sql::split(text, m_catalog.system(system)->dialect))
            texts << piece.code.of(text);
        return texts;
    }

    static void add(const char *first, const char *second)
    {
        QTest::addRow("%s: %s", first, second) << QString::fromUtf8(first) << QString::fromUtf8(second);
    }

    Catalog m_catalog = Catalog::load().value();

private Q_SLOTS:
    void oneStatementStaysWhole_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("statement");
        add("sqlite", "SELECT 'a;''b', \"c;\"\"d\", [e;'f], `g;`, '😀ż'");
        add("sqlite", "SELECT 'C:\\'");
        add("sqlite", "SELECT 1 -- it's; fine\r\n+ 1");
        add("sqlite", "SELECT /* ; /* */ 1");
        add("sqlite", "BEGIN");
        add("sqlite", "SELECT CASE WHEN a THEN 1 END");
        add("sqlite", "CREATE TABLE event (begin INT)");
        add("sqlite", "CREATE VIEW v AS SELECT function, begin FROM t");
        add("sqlite", "CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE 1 WHEN 1 THEN new.end END; SELECT 2; END");
        add("postgresql", "SELECT E'\\';', date'\\'");
        add("postgresql", "SELECT /* /* ; */ ; */ 1 # 2");
        add("postgresql", "DO $a$ ; $$ ; $a$");
        add("postgresql", "SELECT a$b$, $1");
        add("postgresql", "/*+ SeqScan(t) */ SELECT 1");
        add("postgresql", "CREATE RULE r AS ON INSERT TO a DO (SELECT 1; SELECT 2)");
        add("postgresql", "CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; END");
        add("postgresql", "CREATE TRIGGER t AFTER INSERT ON a EXECUTE FUNCTION f()");
        add("mariadb", "SELECT 'it\\'s;', `b;\\` # it's;\n, 2");
        add("mariadb", "SELECT 1--1");
        add("mariadb", "/*!40101 SET NAMES utf8 */");
        add("mariadb", "/*!50003 CREATE*/ /*!50003 TRIGGER t BEFORE INSERT ON a FOR EACH ROW BEGIN DO 1; END */");
        add("mariadb",
            "CREATE PROCEDURE p() BEGIN IF a THEN CASE WHEN 1 THEN DO 1; END CASE; END IF; BEGIN DO 2; END; END");
        add("mariadb", "CREATE PROCEDURE p() BEGIN SELECT CASE WHEN a THEN CASE WHEN b THEN 1 END END; END");
        add("mariadb", "CREATE PROCEDURE p() BEGIN DECLARE a INT; l: LOOP LEAVE l; END LOOP l; END");
        add("mariadb", "BEGIN NOT ATOMIC WHILE a DO DO 1; END WHILE; END");
        add("firebird", "EXECUTE BLOCK RETURNS (n INT) AS DECLARE i INT = 1; DECLARE j INT; BEGIN n = i; SUSPEND; END");
        add("firebird", "EXECUTE BLOCK AS BEGIN WHILE (a) DO BEGIN a = 1; END IF (b) THEN EXIT; END");
        add("firebird", "RECREATE PROCEDURE p AS DECLARE VARIABLE i INT; BEGIN i = 1; END");
        add("ladybug", "MATCH (a)--(b) // it's;\nRETURN 'a\\';'");
    }

    void oneStatementStaysWhole()
    {
        QFETCH(QString, system);
        QFETCH(QString, statement);
        QCOMPARE(split(system, u"%1;%1 ;\nSELECT 2"_s.arg(statement)),
                 (QStringList{statement, statement, u"SELECT 2"_s}));
    }

    void emptyStatementsAreLeftOut()
    {
        for (const QString &text : {u""_s, u" ;\n; "_s, u"-- a; b"_s, u"/* a */ ; -- b"_s})
            QCOMPARE(split(u"sqlite"_s, u"SELECT 1;"_s + text), QStringList{u"SELECT 1"_s});
    }

    void whatIsUnfinishedGoesToTheEngine()
    {
        for (const QString &rest :
             {u"SELECT 'a; b"_s, u"SELECT \"a; b"_s, u"/* a; b"_s, u"SELECT $$ a; b"_s, u"SELECT (1; b"_s, u"E'\\"_s})
            QCOMPARE(split(u"postgresql"_s, u"SELECT 1;"_s + rest), (QStringList{u"SELECT 1"_s, rest}));
    }

    // A dropped table has a minus, and a temporary one a tilde.
    void whatAStatementDoes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        add("SELECT replace(a, 'insert into t', ''), \"update\" FROM t FOR UPDATE", "reads result");
        add("((VALUES (1)))", "reads result");
        add("EXPLAIN DELETE FROM t", "reads result");
        add("EXPLAIN (ANALYZE) DELETE FROM t", "writes result t");
        add("INSERT INTO Shop.\"My Table\" (a) VALUES (1)", "writes shop.my table");
        add("INSERT OR REPLACE INTO t SELECT * FROM u", "writes t");
        add("INSERT INTO t VALUES (1) ON CONFLICT (a) DO UPDATE SET b = 2 RETURNING *", "writes result t");
        add("UPDATE OR INSERT INTO t VALUES (1, 2)", "writes t");
        add("UPDATE ONLY t SET a = 1, b = 2 FROM u, v", "writes t");
        add("UPDATE a JOIN b USING (id) SET b.x = 1", "writes mentioned a");
        add("DELETE x FROM a x JOIN b", "writes mentioned");
        add("MERGE INTO t USING u ON (a) WHEN MATCHED THEN UPDATE SET b = 1", "writes t");
        add("WITH d AS (DELETE FROM t RETURNING *) INSERT INTO u SELECT * FROM d", "writes t u");
        add("WITH d AS (UPDATE t SET a = 1 RETURNING *) SELECT * FROM d", "writes result t");
        add("SELECT * INTO TEMP u FROM t", "writes ~u");
        add("SELECT 1 INTO @x", "sets");
        add("CREATE OR REPLACE TEMPORARY TABLE IF NOT EXISTS t AS SELECT 1", "writes ~t");
        add("CREATE MATERIALIZED VIEW m AS SELECT 1", "writes m");
        add("CREATE UNIQUE INDEX i ON t (a)", "defines");
        add("CREATE TRIGGER g AFTER DELETE ON t BEGIN DELETE FROM u; END", "defines");
        add("DROP TABLE IF EXISTS a, b CASCADE", "writes -a -b");
        add("DROP INDEX i", "defines");
        add("DROP SCHEMA s CASCADE", "writes all");
        add("ALTER TABLE a RENAME TO b", "writes -a b");
        add("ALTER TABLE a RENAME COLUMN x TO y", "writes a");
        add("ALTER TABLE a RENAME x TO y", "writes a");
        add("TRUNCATE TABLE a, b", "writes a b");
        add("COPY t (a) FROM '/files/t.csv'", "writes t");
        add("COPY (SELECT * FROM t) TO '/tmp/t.csv'", "defines");
        add("LOAD DATA INFILE 'f' INTO TABLE t", "writes t");
        add("PRAGMA foreign_keys = ON", "sets");
        add("BEGIN", "brackets");
        add("COMMIT", "brackets committed");
        add("ROLLBACK TO s", "writes undone");
        add("CALL p()", "writes result all");
        add("FROBNICATE t", "writes result all");
        add("UPDATE OR", "writes all");
    }

    void whatAStatementDoes()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        Statement statement{text};
        sql::describe(statement, Dialect::standardSql());
        QStringList words{u"reads writes defines sets brackets"_s.split(u' ').at(int(statement.kind))};
        if (statement.givesResult)
            words << u"result"_s;
        words << u" mentioned committed undone all"_s.split(u' ').at(int(statement.reach));
        for (const Written &table : std::as_const(statement.tables))
            words << (table.dropped ? u"-"_s : table.temporary ? u"~"_s : QString()) + table.name;
        QCOMPARE(words.join(u' ').simplified(), expected);
    }
};

QTEST_GUILESS_MAIN(SplitterTest)
#include "splitter_test.moc"
