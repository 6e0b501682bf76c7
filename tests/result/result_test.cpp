#include "core/model/table/resultfile.h"
#include "core/model/table/visible.h"
#include "tests/result/tables.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

RowDecoder decoderFor(const QByteArray &columns)
{
    return RowDecoder::create(columnsToJson(tableOf(columns, "")->columns())).value();
}

QByteArray documentOf(const Table &table, const QJsonObject &details = {})
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeResult(buffer, table, details).value();
    return buffer.data();
}

template<typename T>
QString causeOf(const Result<T> &result)
{
    return result ? u"no error"_s : result.error().cause;
}

} // namespace

class ResultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void decodesRowsCutAnywhere()
    {
        const QByteArray bytes = "1\ta\\tb\\\\N\\n\tint:7\n\\N\t\ttext:ż:\n3\t\\N\t\\N\n";
        for (qsizetype cut = 0; cut <= bytes.size(); ++cut) {
            RowDecoder decoder = decoderFor("int,text,mixed");
            QVERIFY(decoder.feed(bytes.first(cut)) && decoder.feed(bytes.sliced(cut)));
            QCOMPARE(rowsOf(*decoder.finish(false).value()), "1|a\tb\\N\n|int:7;\\N||text:ż:;3|\\N|\\N");
        }
    }

    void refusesBadRows_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *bytes, const char *cause) {
            QTest::newRow(name) << "0\tint:0\n"_ba + bytes << QString::fromUtf8(cause);
        };
        row("too few cells", "1\n", "number of cells is 1");
        row("too many cells", "1\tint:1\t1\n", "more cells");
        row("unknown escape", "\\q\tint:1\n", "unknown escape");
        row("escape at the end", "1\ttext:\\\n", "unknown escape");
        row("mixed without a type", "1\t7\n", "names no type");
        row("mixed in mixed", "1\tmixed:7\n", "names no type");
        row("not UTF-8", "1\ttext:\xff\n", "not UTF-8");
        row("cut off", "1\tint:1", "cut off");
    }

    void refusesBadRows()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        RowDecoder decoder = decoderFor("int,mixed");
        const QString found = causeOf(decoder.feed(bytes).and_then([&] { return decoder.finish(false); }));
        QVERIFY2(found.contains(cause) && found.contains(u"row 2"), qPrintable(found));
    }

    void holdsToItsLimits()
    {
        QVERIFY(causeOf(RowDecoder::create(columnsToJson(QList<Column>(maxResultColumns + 1)))).contains(u"4096"));
        QVERIFY(causeOf(decoderFor("text").feed(QByteArray(maxCellBytes + 1, 'x') + '\n')).contains(u"64 MiB"));
        RowDecoder decoder = decoderFor("text");
        QVERIFY(decoder.feed(QByteArray(maxResultRows, '\n')));
        QVERIFY(causeOf(decoder.feed("\n")).contains(u"10000000 rows"));
    }

    void spillsToDiskAndLeavesNoFile()
    {
        const QTemporaryDir home;
        qputenv("LINEUP_HOME", home.path().toUtf8());
        const auto textOf = [](int row) { return std::string(row % 100 == 0 ? 40'000 : 5, 'x') + std::to_string(row); };
        TableBuilder builder({{u"a"_s, Type::Text}, {u"b"_s, Type::Text}}, 1000);
        for (int row = 0; row < 5000; ++row) {
            builder.add({textOf(row)});
            builder.add({.null = true});
            QVERIFY(builder.endRow());
        }
        const TablePtr table = builder.finish().value();
        QVERIFY(table->onDisk());
        for (int row = 0; row < 5000; ++row)
            QVERIFY(table->cell(row, 0).text == textOf(row) && table->cell(row, 1).null);
        QVERIFY(QDir(home.filePath(u"cache"_s)).isEmpty());
    }

    void saysWhenItCannotSpill()
    {
        qputenv("LINEUP_HOME", "/dev/null");
        TableBuilder builder({{u"a"_s, Type::Text}}, 0);
        builder.add({"x"});
        QVERIFY(causeOf(builder.endRow()).startsWith(u"Cannot keep a large result in /dev/null"));
    }

    void readsWhatItWrites()
    {
        // Enough rows for several batches.
        const QByteArray rows =
            "9007199254740993|\"q\" \\\\ \\0\\b\\n 😀 ],[|float:1e300;\\N||\\N;"_ba.repeated(20'000).chopped(1);
        const TablePtr table = tableOf("rows:int,b:text,c:mixed", rows, true);
        const QByteArray document = documentOf(*table, {{u"seconds"_s, 0.5}});
        QCOMPARE(QJsonDocument::fromJson(document)[u"rows"].toArray().size(), 40'000);
        const ResultFile read = parseResult(document, u"f"_s).value();
        QCOMPARE(rowsOf(*read.table), rowsOf(*table));
        QCOMPARE(read.table->columns(), table->columns());
        QVERIFY(read.table->truncated());
        QCOMPARE(read.details[u"seconds"], 0.5);
    }

    void readsAnyLayout()
    {
        const char *json =
            "\xEF\xBB\xBF{\r\n \"note\": \"rows\", \"x\": {\"rows\": [1]},\r\n \"rows\" : [ [ \"\\u00e9\" ] ,"
            "\r\n [ null ] ],\r\n \"columns\": [{\"name\": \"a\", \"type\": \"text\"}]\r\n}\r\n";
        QCOMPARE(rowsOf(*parseResult(json, u"f"_s).value().table), "é;\\N");
    }

    void namesThePlaceOfAFault_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &json, const char *cause) {
            QTest::newRow(name) << QByteArray(json).replace('\'', '"') << QString::fromUtf8(cause);
        };
        const QByteArray head = "{'columns': [{'name': 'a', 'type': 'int'}], 'rows': [\n['1'],\n";
        row("empty", "", "f, line 1, byte 1: the file is empty");
        row("no object", "[1]", "f, line 1, byte 1: a result is a JSON object");
        row("cut in a string", head + "['2", "f, line 3, byte 4: the file is cut off");
        row("cut between rows", head, "f, line 3, byte 1: the file is cut off");
        row("a bare number", head + "[2]]}", "f, line 3, byte 1: row 2 is wrong. Column 1 is neither");
        row("not of its type", head + "['2x']]}", "row 2 is wrong. Column 1 is of type int, but holds \"2x\"");
        row("a short row", head + "[]]}", "f, line 3, byte 1: row 2 is wrong. The number of cells is 0");
        row("a long row", head + "['1','2']]}", "f, line 3, byte 1: row 2 is wrong. It has more cells");
        row("a missing comma", head + "['2'] ['3']]}", "f, line 3");
        row("a trailing comma", head + "]}", "row 2 is wrong");
        row("a misspelled null", head + "[nul]]}", "f, line 3, byte 1: row 2 is wrong");
        row("a missing quote", head + "['2],\n['3']]}", "f, line 3, byte 6: a string is not closed");
        row("not UTF-8", head + "['\xe9']]}", "f, line 3, byte 3: this text is not UTF-8");
        row("text after the end", head + "['2']]}\n{}", "f, line 4");
        row("rows twice", head + "['2']], 'rows': []}", "\"rows\" is there twice");
        row("no rows", "{'columns': []}", "lacks the array \"rows\"");
        row("no columns", "{'rows': []}", "lacks the array \"columns\"");
        row("an unknown type", "{'columns': [{'name': 'a', 'type': 'x'}], 'rows': []}",
            "f: Column 1 has the unknown type");
        row("a newer format", "{'format': 2, 'columns': [], 'rows': []}", "newer Lineup");
        row("an error", "{'error': {'message': 'no such table'}}", "f holds an error, not a result: no such table");
        row("deep nesting", head + QByteArray(100'000, '[') + QByteArray(100'001, ']') + '}', "row 2 is wrong");
    }

    void namesThePlaceOfAFault()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        const QString found = causeOf(parseResult(json, u"f"_s));
        QVERIFY2(found.contains(cause), qPrintable(found));
    }

    void refusesEveryCutOffFile()
    {
        const QByteArray document = documentOf(*tableOf("int,mixed", "1|text:\"]};\\N|\\N"));
        for (qsizetype size = 0; size < document.size(); ++size)
            QVERIFY2(causeOf(parseResult(document.first(size), u"f"_s)).startsWith(u"f, line"), document.first(size));
    }

    void showsWhatCannotBeSeen()
    {
        QCOMPARE(visibleText({.null = true}, 20), u"NULL");
        QCOMPARE(visibleText({"NULL"}, 20), u"'NULL'");
        QCOMPARE(visibleText({""}, 20), u"''");
        QCOMPARE(visibleText({"a "}, 20), u"'a '");
        QCOMPARE(visibleText({"a\t\u200b\u00a0\x1b"}, 40), u"a\\t\\u{200b}\\u{a0}\\u{1b}");
        QCOMPARE(visibleText({"żółw żółw"}, 4), u"żółw…");
        QCOMPARE(visibleDifference({"e\u0301"}, {"é"}, 20), u"e\\u{301}");
        QCOMPARE(visibleDifference({"true", Type::Bool}, {"true"}, 20), u"true (bool)");
        QCOMPARE(visibleDifference({"0123456789abcdefX"}, {"0123456789abcdefY"}, 8), u"…efX");
    }
};

QTEST_GUILESS_MAIN(ResultTest)
#include "result_test.moc"
