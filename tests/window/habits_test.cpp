// Script files, the clipboard, help and small screens in the real window, without guests.

#include "tests/window/driver.h"
#include "ui/window/datasetdialog.h"
#include "ui/window/textview.h"

#include <QClipboard>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace lineup;

class HabitsTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_folder->filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    [[nodiscard]] QString text(int pane) const { return m_driver->view(pane)->editor()->text(); }
    [[nodiscard]] QString label(const char *name) const { return Driver::label(&m_driver->window, name); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Driver> m_driver;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        qputenv("LINEUP_HOME", QFile::encodeName(m_folder->path()));
        m_driver.emplace(m_folder->path());
    }

    void cleanup()
    {
        m_driver->photograph();
        m_driver.reset();
    }

    void aScriptIsSavedAsItWasWritten_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("plain") << "SELECT 'é';\n"_ba << u"SELECT 'é';\n"_s << "SELECT 'é';\n2\n"_ba;
        QTest::newRow("Windows") << "\xEF\xBB\xBF"
                                    "1;\r\n"_ba
                                 << "1;\n"
                                 << "\xEF\xBB\xBF"
                                    "1;\r\n2\r\n"_ba;
        QTest::newRow("line ends in strings are data") << "'a\nb', 'c\r\nd';\r\n"_ba << "'a\nb', 'c\r\nd';\n"
                                                       << "'a\nb', 'c\r\nd';\r\n2\r\n"_ba;
        QTest::newRow("UTF-16") << "\xFF\xFE;\0\n\0"_ba << ";\n"
                                << "\xFF\xFE;\0\n\0"
                                   "2\0\n\0"_ba;
    }

    void aScriptIsSavedAsItWasWritten()
    {
        QFETCH(QByteArray, before);
        const QString path = write(u"R&D <b>.SQL"_s, before);
        m_driver->drop(path);
        QTEST(text(2), "shown");
        Driver::press("Ctrl+End");
        Driver::type(u"2"_s);
        Driver::press("Return");
        QCOMPARE(label("file"), u"R&D <b>.SQL (not saved)"_s);
        Driver::press("Ctrl+S");
        QTEST(contentOf(path), "after");
        QCOMPARE(label("file"), u"R&D <b>.SQL"_s);
    }

    void aSavedScriptIsRecentAndOutlivesTheWindow()
    {
        Driver::retype(u"SELECT 1"_s);
        Driver::press("Ctrl+S");
        m_driver->answer(m_folder->filePath(u"mine"_s));
        const QString path = m_folder->filePath(u"mine.sql"_s);
        QCOMPARE(contentOf(path), "SELECT 1"_ba);
        m_driver->window.close();
        m_driver.emplace(m_folder->path());
        Driver::retype(u"SELECT 2"_s);
        Driver::press("Ctrl+S");
        QCOMPARE(contentOf(path), "SELECT 2"_ba);

        Driver::press("Ctrl+N");
        QCOMPARE(label("file"), QString());
        m_driver->pick("Ctrl+Shift+P", u"recent mine"_s);
        QCOMPARE(text(1), u"SELECT 2"_s);
    }

    void nothingIsLostToAFile()
    {
        Driver::retype(u"SELECT 42"_s);
        m_driver->drop(write(u"latin.sql"_s, "SELECT '\xE9'"));
        QVERIFY(label("problem").contains(u"not Unicode text"));
        m_driver->drop(write(u"frame.py"_s, "hits.head()"));
        QVERIFY(label("problem").contains(u"No pane can run frame.py"));
        QCOMPARE(text(0), u"SELECT 42"_s);

        Driver::press("Ctrl+O");
        const QString path = write(u"theirs.sql"_s, "SELECT 1");
        m_driver->answer(path);
        QTRY_COMPARE(text(0), u"SELECT 1"_s);
        QCOMPARE(m_driver->workbench.earlierTexts().first().text, u"SELECT 42"_s);
        QCOMPARE(write(u"theirs.sql"_s, "SELECT 2"), path);
        Driver::retype(u"SELECT 3"_s);
        Driver::press("Ctrl+S");
        QVERIFY(label("problem").contains(u"changed by another program"));
        QCOMPARE(contentOf(path), "SELECT 2"_ba);
    }

    void aDumpIsDataAndNoScript()
    {
        m_driver->drop(write(u"shop.sql"_s, "--\n-- PostgreSQL database dump\n--\n"));
        QVERIFY(m_driver->window.findChild<DatasetDialog *>());
        QVERIFY(m_driver->view(0)->pane()->showsSample());
    }

    void theEditMenuCutsAndPastes()
    {
        Driver::retype(u"12"_s);
        for (const QString &command : {u"select all"_s, u"edit cut"_s, u"paste"_s, u"paste"_s})
            m_driver->pick("Ctrl+Shift+P", command);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"12"_s);
        QCOMPARE(m_driver->view(2)->pane()->text(), u"1212"_s);
    }

    void helpHasTheManualTheKeysAndEachSystem()
    {
        const auto pageAfter = [this](const char *keys) {
            m_driver->focus();
            Driver::press(keys);
            return m_driver->named<QTextBrowser>(u"Page"_s)->toPlainText();
        };
        QVERIFY(pageAfter("Ctrl+F1").contains(u"Alt+Enter\nRun the Statement at the Cursor"));
        m_driver->enter(2);
        const QString facts = pageAfter("Shift+F1");
        QVERIFY2(facts.startsWith(u"PostgreSQL") && facts.contains(u"collation") && facts.contains(u"double quotes"),
                 qPrintable(facts));
        QVERIFY(pageAfter("F1").contains(u"Check my port"));
        auto *page = m_driver->named<QTextBrowser>(u"Page"_s);
        Q_EMIT page->anchorClicked(QUrl(u"window.md#limits"_s));
        QCOMPARE(m_driver->named<QListWidget>(u"Contents"_s)->currentItem()->text().trimmed(), u"The window"_s);
        QVERIFY(page->viewport()->rect().contains(page->cursorRect()) && page->textCursor().position() > 1000);
    }

    void sixPanesFitASmallScreen()
    {
        m_driver->window.resize(1280, 720);
        for (const QString &name : {u"polars"_s, u"ladybug"_s, u"bqn"_s})
            m_driver->pick("Ctrl+T", name);
        for (const PaneView *view : m_driver->grid()->views()) {
            m_driver->grid()->activate(view->pane());
            QTRY_COMPARE(view->visibleRegion().boundingRect().size(), view->size());
            QCOMPARE_GT(view->height(), 150);
            QTRY_COMPARE_GT(view->editor()->visibleRegion().boundingRect().width(), 300);
        }
        QCOMPARE(m_driver->window.size(), QSize(1280, 720));
    }
};

QTEST_MAIN(HabitsTest)
#include "habits_test.moc"
