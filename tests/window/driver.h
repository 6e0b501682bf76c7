#pragma once

#include "ui/editor/codeeditor.h"
#include "ui/results/resultgrid.h"
#include "ui/window/mainwindow.h"
#include "ui/window/outcomeview.h"
#include "ui/window/panegrid.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace lineup {

// The real window, worked by its keys and read from its widgets.
struct Driver {
    explicit Driver(const QString &stateFolder) : state(stateFolder)
    {
        window.resize(1440, 900);
        window.show();
        focus();
    }

    // Without a window manager, nothing gives the keyboard back after a dialog.
    void focus()
    {
        window.activateWindow();
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return QApplication::activeWindow() == &window; }));
    }

    [[nodiscard]] PaneGrid *grid() const { return window.findChild<PaneGrid *>(); }
    [[nodiscard]] PaneView *view(int pane) const { return grid()->views().at(pane); }
    void enter(int pane) const { grid()->activate(view(pane)->pane()); }

    static void press(const char *keys)
    {
        const QKeyCombination key = QKeySequence(QString::fromLatin1(keys))[0];
        QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
    }

    static void type(const QString &text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    static void retype(const QString &text)
    {
        press("Ctrl+A");
        type(text);
    }

    // Opens a picker, and chooses what `search` finds once it is listed.
    void pick(const char *keys, const QString &search)
    {
        press(keys);
        choose(search);
    }

    void choose(const QString &search)
    {
        QCoreApplication::processEvents(); // offscreen, a late activation would close the next popup
        const QPointer<QWidget> picker = QApplication::activePopupWidget();
        QVERIFY(picker);
        type(search);
        QTRY_VERIFY_WITH_TIMEOUT(!picker || picker->findChild<QListWidget *>()->currentItem(), 30'000);
        QVERIFY(picker);
        press("Return");
        if (!QApplication::activePopupWidget() && !QApplication::activeModalWidget())
            focus();
    }

    [[nodiscard]] static QString label(const QWidget *within, const char *name)
    {
        const auto *found = within->findChild<QLabel *>(QString::fromLatin1(name));
        return found->isVisible() ? found->text() : QString();
    }

    template<typename Widget>
    [[nodiscard]] Widget *named(const QString &accessibleName) const
    {
        const QList<Widget *> widgets = window.findChildren<Widget *>();
        const auto found = std::ranges::find(widgets, accessibleName, &QWidget::accessibleName);
        return found == widgets.end() ? nullptr : *found;
    }

    StateFile state;
    Workbench workbench{Catalog::load().value()};
    MainWindow window{&workbench, &state};
};

} // namespace lineup
