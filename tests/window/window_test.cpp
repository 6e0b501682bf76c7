// The window without guests: the workbench is never started.

#include "tests/window/driver.h"
#include "ui/window/datasetdialog.h"
#include "ui/window/notice.h"
#include "ui/window/textview.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDockWidget>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTextDocumentFragment>

using namespace lineup;

class WindowTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Driver> m_driver;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        qputenv("LINEUP_HOME", QFile::encodeName(m_folder->path()));
        m_driver.emplace(m_folder->path());
    }

    void cleanup() { m_driver.reset(); }

    void opensWithThreeSystemsThatShareASample()
    {
        QStringList ids;
        for (const PaneView *view : m_driver->grid()->views()) {
            ids.append(view->pane()->system().id);
            QVERIFY(view->editor()->text().startsWith(u"SELECT CounterID"));
            QCOMPARE(view->findChild<QAbstractButton *>(u"sharing"_s)->text(), u"Shared by 3"_s);
        }
        QCOMPARE(m_driver->view(0)->editor(), m_driver->view(2)->editor());
        QCOMPARE(Driver::label(&m_driver->window, "holders"), u"SQLite, DuckDB and PostgreSQL"_s);
        QCOMPARE(ids.join(u' '), u"sqlite duckdb postgresql"_s);
        QVERIFY(m_driver->view(0)->editor()->hasFocus());
    }

    void typingReachesOnlyThePanesThatShare()
    {
        Driver::retype(u"SELECT 1"_s);
        Driver::press("Ctrl+PgUp");
        Driver::press("Ctrl+E");
        Driver::retype(u"SELECT 2"_s);
        Driver::press("Ctrl+/");
        QCOMPARE(m_driver->view(1)->editor()->text(), u"SELECT 1"_s);
        QCOMPARE(m_driver->view(2)->editor()->text(), u"-- SELECT 2"_s);
        QCOMPARE(m_driver->view(2)->findChild<QAbstractButton *>(u"sharing"_s)->text(), u"Own text"_s);
        QTRY_COMPARE(m_driver->view(2)->editor()->markedDepartures(), (QStringList{u"--"_s, u"2"_s}));
        QCOMPARE(Driver::label(m_driver->view(2)->text(), "departure"), u"2 changes from the shared text"_s);
        Driver::press("Ctrl+E");
        QVERIFY(m_driver->view(0)->editor()->hasFocus());
        QCOMPARE(m_driver->view(2)->editor()->text(), u"SELECT 1"_s);
    }

    void noKeyIsLostBetweenPanesThatShareALongText()
    {
        const QString script = u"SELECT 1;\n"_s.repeated(5000);
        m_driver->view(0)->editor()->setText(script);
        Driver::press("Ctrl+PgUp");
        CodeEditor *last = m_driver->view(2)->editor();
        QCOMPARE(last->text(), script);
        last->setCursorPosition(0, 0);
        QTest::keyClick(last, '(');
        QTRY_COMPARE(m_driver->view(0)->editor()->text(), u'(' + script);
        QTRY_COMPARE(m_driver->view(1)->editor()->text(), u'(' + script);
    }

    void textThatASampleReplacedComesBack()
    {
        Driver::retype(u"SELECT 42"_s);
        m_driver->pick("Ctrl+K", u"first and the last"_s);
        QCOMPARE(m_driver->workbench.sample()->id, u"overview"_s);
        m_driver->pick("Ctrl+Shift+H", u"42"_s);
        QCOMPARE(m_driver->view(2)->editor()->text(), u"SELECT 42"_s);
    }

    void panesAreAddedSwitchedAndClosed()
    {
        m_driver->pick("Ctrl+T", u"duck"_s);
        QCOMPARE(m_driver->view(3)->accessibleName(), u"DuckDB (2)"_s);
        m_driver->pick("Ctrl+L", u"polars"_s);
        QVERIFY(m_driver->view(3)->editor()->text().contains(u"group_by"));

        for (int left = 3; left >= 0; --left) {
            Driver::press("Ctrl+W");
            QCOMPARE(m_driver->grid()->views().size(), left);
        }
        QTest::keyClick(&m_driver->window, Qt::Key_T, Qt::ControlModifier);
        m_driver->choose(u"sqlite"_s);
        QVERIFY(m_driver->view(0)->pane()->showsSample());
    }

    void systemsAreFoundByTheirKind()
    {
        Driver::press("Ctrl+T");
        Driver::type(u"embedded"_s);
        const auto *list = m_driver->named<QListWidget>(u"Matches"_s);
        QCOMPARE(list->item(0)->text(), u"SQL, embedded"_s);
        QCOMPARE(list->findItems(u"SQLite"_s, Qt::MatchStartsWith).size(), 2); // with the one that extends it
        QVERIFY(list->findItems(u"PostgreSQL"_s, Qt::MatchStartsWith).isEmpty());
        Driver::press("Escape");
    }

    void aBqnPaneHasAGlyphBar()
    {
        System system = m_driver->workbench.panes().front()->system();
        system.syntax = u"BQN"_s;
        m_driver->grid()->activate(m_driver->workbench.addPane(system));
        Driver::press("Ctrl+N");
        const auto *glyphs = m_driver->named<QListWidget>(u"BQN glyphs"_s);
        QTRY_VERIFY(glyphs->isVisible());
        QTRY_VERIFY(glyphs->viewport()->rect().contains(glyphs->visualItemRect(glyphs->item(glyphs->count() - 1))));
        QTest::mouseClick(glyphs->viewport(), Qt::LeftButton, {}, glyphs->visualItemRect(glyphs->item(0)).center());
        QCOMPARE(m_driver->view(3)->editor()->text(), u"×"_s);
    }

    void twelvePanesWrapAndStayInReach()
    {
        while (m_driver->grid()->views().size() < 12)
            m_driver->workbench.addPane(m_driver->workbench.panes().front()->system());
        Driver::press("Ctrl+PgUp");
        const PaneView *last = m_driver->view(11);
        QVERIFY(last->editor()->hasFocus());
        QTRY_COMPARE(last->visibleRegion().boundingRect().size(), last->size());
        QVERIFY(last->width() >= 180);
        Driver::press("Ctrl+M");
        QTRY_VERIFY(last->width() > 1300);
        QVERIFY(last->editor()->hasFocus());
    }

    // What is on disk before the window closes is what a killed program leaves.
    void typedTextIsOnDiskWithoutClosing()
    {
        Driver::retype(u"SELECT 7"_s);
        const auto onDisk = [this] {
            QFile file(m_folder->filePath(u"window-1.json"_s));
            return file.open(QIODevice::ReadOnly) && file.readAll().contains("SELECT 7");
        };
        QTRY_VERIFY(onDisk());
        m_driver.emplace(m_folder->path());
        QCOMPARE(m_driver->view(1)->editor()->text(), u"SELECT 7"_s);
    }

    void docksThemeAndZoomAreRemembered()
    {
        m_driver->pick("Ctrl+Shift+P", u"theme dark"_s);
        Driver::press("Ctrl+=");
        Driver::press("Alt+4");
        m_driver->window.close();
        theme::apply(theme::Scheme::Light);
        m_driver.emplace(m_folder->path());
        QVERIFY(m_driver->window.palette().window().color().lightness() < 64);
        QCOMPARE(m_driver->grid()->zoom(), 1);
        QVERIFY(m_driver->window.findChild<QDockWidget *>(u"schema"_s)->isVisible());
    }

    void differencesGiveBackTheHeightThatTheyTook()
    {
        const auto *timing = m_driver->window.findChild<QDockWidget *>(u"timing"_s);
        const int before = timing->height();
        Driver::press("Alt+2");
        QTRY_VERIFY(m_driver->window.findChild<QDockWidget *>(u"differences"_s)->height() > before);
        QTest::keyClick(&m_driver->window, Qt::Key_1, Qt::AltModifier);
        QTRY_VERIFY(timing->x() >= 0);
        QTRY_COMPARE(timing->height(), before);
    }

    void everyControlHasAName()
    {
        Driver::press("Ctrl+Shift+I");
        QVERIFY(m_driver->window.findChild<DatasetDialog *>());
        QStringList nameless;
        for (QWidget *widget : m_driver->window.findChildren<QWidget *>()) {
            const bool control = widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy();
            if (control && !widget->inherits("QTabBar") && !widget->objectName().startsWith(u"qt_") &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName();
        }
        QCOMPARE(nameless.join(u", "_s), QString());
    }

    void noShortcutIsTakenTwiceOrByTheEditor()
    {
        QList<QKeySequence> taken;
        for (const QsciCommand *command : m_driver->view(0)->editor()->standardCommands()->commands()) {
            if (command->command() != QsciCommand::Undo && command->command() != QsciCommand::Redo)
                taken << QKeySequence(command->key()) << QKeySequence(command->alternateKey());
        }
        QStringList clashes;
        for (const QAction *action : m_driver->window.findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                if (action->shortcutContext() == Qt::WindowShortcut && !keys.isEmpty() && taken.contains(keys))
                    clashes << keys.toString();
                if (action->shortcutContext() == Qt::WindowShortcut)
                    taken << keys;
            }
        }
        QCOMPARE(clashes.join(u' '), QString());
    }

    void aManifestsTextIsNeverMarkup()
    {
        System system = m_driver->workbench.panes().front()->system();
        system.name = u"<h1>R&D</h1>"_s;
        system.deviations[u"top-sites"_s] = u"<img src=x>"_s;
        m_driver->workbench.addPane(system);
        const PaneView *view = m_driver->view(3);
        QTRY_COMPARE(Driver::label(view, "deviation"), u"Known to differ: <img src=x>"_s);
        for (const QLabel *label : view->findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        const auto *button = view->findChild<QAbstractButton *>();
        QVERIFY(button->shortcut().isEmpty());
        QVERIFY(QTextDocumentFragment::fromHtml(button->toolTip()).toPlainText().startsWith(system.name));
    }

    void aNoticeIsReadBeforeASystemIsInstalled()
    {
        QWidget parent;
        int installs = 0;
        confirmInstalling(&parent, {.name = u"Free"_s}, [&] { ++installs; });
        QCOMPARE(installs, 1);
        confirmInstalling(&parent, {.name = u"Bound"_s, .notice = u"No benchmarks."_s}, [&] { ++installs; });
        const auto *question = parent.findChild<QMessageBox *>();
        QCOMPARE(question->text(), u"No benchmarks."_s);
        QCOMPARE(installs, 1);
        for (QAbstractButton *button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::AcceptRole)
                button->click();
        }
        QTRY_COMPARE(installs, 2);
    }

    void everyShippedSystemHasItsSyntax()
    {
        for (const System &system : m_driver->workbench.catalog().systems())
            QVERIFY2(syntaxDefinition(system.syntax).isValid(), qPrintable(system.id));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
