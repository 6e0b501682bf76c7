#include "core/base/paths.h"
#include "core/model/catalog/catalog.h"
#include "ui/editor/codeeditor.h"
#include "ui/editor/findbar.h"
#include "ui/editor/glyphs.h"
#include "ui/theme/theme.h"

#include <KSyntaxHighlighting/Theme>
#include <QLineEdit>
#include <QRawFont>
#include <QSignalSpy>
#include <QTest>

using namespace lineup;
using namespace Qt::StringLiterals;

namespace {

// The editor's text, with each run of styled bytes as ⟦Style text⟧. Line ends have no style.
QString annotated(CodeEditor &editor)
{
    editor.recolor();
    const auto styles = QMetaEnum::fromType<KSyntaxHighlighting::Theme::TextStyle>();
    const QByteArray bytes = editor.text().toUtf8();
    QByteArray out;
    long open = 0;
    for (long at = 0; at <= bytes.size(); ++at) {
        const long style = at < bytes.size() ? editor.SendScintilla(CodeEditor::SCI_GETSTYLEAT, at) : 0;
        if (style != open && open != 0)
            out += "⟧";
        if (style != open && style != 0)
            out += "⟦"_ba + styles.valueToKey(static_cast<int>(style)) + ' ';
        open = style;
        out += bytes.mid(at, 1);
    }
    return QString::fromUtf8(out);
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { theme::apply(theme::Scheme::Light); }

    // A reference file is a definition's name, and then annotated text.
    void matchesReference_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(u"syntax"_s).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void matchesReference()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        CodeEditor editor;
        editor.setSyntax(QString::fromUtf8(file.readLine().trimmed()));
        const QString expected = QString::fromUtf8(file.readAll());
        editor.showText(QString(expected).remove(QRegularExpression(u"⟦\\w+ |⟧"_s)));
        QCOMPARE(annotated(editor).split(u'\n'), expected.split(u'\n'));
    }

    void everyShippedSystemIsHighlighted()
    {
        const Catalog catalog = Catalog::load({paths::shipped(u"systems"_s)}).value();
        for (const System &system : catalog.systems()) {
            CodeEditor editor;
            editor.setSyntax(system.syntax);
            editor.showText(Catalog::sampleText(system, u"downloads"_s).value());
            QVERIFY2(annotated(editor).contains(u'⟦'), qPrintable(system.id));
        }
    }

    void anEditRestylesTheLinesBelow()
    {
        CodeEditor editor;
        editor.setSyntax(u"SQL (SQLite)"_s);
        editor.showText(u"x\r\ny\nFROM"_s);
        QCOMPARE(annotated(editor), u"x\r\ny\n⟦Keyword FROM⟧"_s);
        editor.showText(u"x\r\n/*\nFROM"_s);
        QCOMPARE(annotated(editor), u"x\r\n⟦Comment /*⟧\n⟦Comment FROM⟧"_s);
    }

    void followsTheTheme()
    {
        CodeEditor editor;
        editor.show();
        const auto paper = [&] { return editor.SendScintilla(CodeEditor::SCI_STYLEGETBACK, 0) & 0xFF; };
        QVERIFY(paper() > 200);
        theme::apply(theme::Scheme::Dark);
        QVERIFY(paper() < 60);
        theme::apply(theme::Scheme::Light);
    }

    void shownTextIsNoEditAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("characters that share their first bytes") << u"a𝕩b"_s << u"a𝕨b"_s;
        QTest::newRow("characters that share their last byte") << u"aéb"_s << u"aũb"_s;
        QTest::newRow("a repeat grows") << u"aa"_s << u"aaa"_s;
        QTest::newRow("emptied") << u"SELECT 1"_s << QString();
    }

    void shownTextIsNoEditAndCanBeUndone()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        CodeEditor editor;
        const QSignalSpy edits(&editor, &CodeEditor::edited);
        editor.showText(before);
        editor.showText(after);
        QCOMPARE(editor.text(), after);
        QCOMPARE(edits.size(), 0);
        editor.undo();
        QCOMPARE(editor.text(), before);
    }

    void completesNamesBeforeKeywords()
    {
        CodeEditor editor;
        editor.setSyntax(u"SQL (DuckDB)"_s);
        editor.setNames({u"SearchPhrase"_s, u"\"Serial number\""_s});
        QCOMPARE(editor.completions(u"se"_s).first(3),
                 (QStringList{u"SearchPhrase"_s, u"\"Serial number\""_s, u"SELECT"_s}));
        QCOMPARE(editor.completions(u"qual"_s), QStringList{u"QUALIFY"_s});

        editor.show();
        QTest::keyClicks(&editor, u"SELECT seri"_s);
        QVERIFY(editor.isListActive());
        QTest::keyClick(&editor, Qt::Key_Tab);
        QTest::keyClicks(&editor, u" group"_s);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.text(), u"SELECT \"Serial number\" group\n"_s);
    }

    void offersNoListOffTheScreen()
    {
        CodeEditor editor;
        editor.setSyntax(u"SQL (DuckDB)"_s);
        editor.move(-5000, 0);
        editor.show();
        QTest::keyClicks(&editor, u"sele"_s);
        QVERIFY(!editor.isListActive());
    }

    void backslashTypesGlyphsOnlyInBqn()
    {
        CodeEditor editor;
        editor.setSyntax(u"BQN"_s);
        QTest::keyClicks(&editor, uR"(F \[ {+\5\x}\ \\x\7)"_s);
        QCOMPARE(editor.text(), uR"(F ← {+´𝕩}‿\x\7)"_s);
        editor.setSyntax(u"SQL (SQLite)"_s);
        editor.clear();
        QTest::keyClicks(&editor, uR"(\x)"_s);
        QCOMPARE(editor.text(), uR"(\x)"_s);
    }

    void theShippedFontHasEveryGlyph()
    {
        const QRawFont font = QRawFont::fromFont(theme::bqnFont());
        QCOMPARE(font.familyName(), u"Lineup BQN"_s);
        GlyphBar bar;
        QVERIFY(bar.count() > 70);
        for (int i = 0; i < bar.count(); ++i)
            QVERIFY2(font.supportsCharacter(bar.item(i)->text().toUcs4().front()), qPrintable(bar.item(i)->text()));

        const QSignalSpy picks(&bar, &GlyphBar::picked);
        bar.setCurrentRow(1);
        QTest::keyClick(&bar, Qt::Key_Return);
        QCOMPARE(picks.value(0).value(0).toString(), u"÷"_s);
    }

    void togglesComments()
    {
        CodeEditor editor;
        editor.setSyntax(u"SQL (SQLite)"_s);
        editor.showText(u"SELECT 'é'\n\n  FROM t\nLIMIT 1"_s);
        editor.setSelection(0, 2, 3, 0);
        editor.toggleComment();
        QCOMPARE(editor.text(), u"-- SELECT 'é'\n\n--   FROM t\nLIMIT 1"_s);
        editor.toggleComment();
        QCOMPARE(editor.text(), u"SELECT 'é'\n\n  FROM t\nLIMIT 1"_s);
    }

    void findsAndReplaces()
    {
        CodeEditor editor;
        FindBar bar(&editor);
        editor.showText(u"𝕩 a.b A.B axb"_s);
        bar.open(true);
        const auto fields = bar.findChildren<QLineEdit *>();
        QTest::keyClicks(fields.at(0), u"a.b"_s);
        QCOMPARE(editor.selectedText(), u"a.b"_s);
        QTest::keyClicks(fields.at(1), uR"(\1)"_s);
        QTest::keyClick(fields.at(1), Qt::Key_Return);
        QCOMPARE(editor.selectedText(), u"A.B"_s);
        QCOMPARE(editor.replaceAll(u"a.b"_s, u"a.b.c"_s), 1);
        QCOMPARE(editor.text(), uR"(𝕩 \1 a.b.c axb)"_s);
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
