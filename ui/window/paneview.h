#pragma once

#include "core/workbench/workbench.h"

#include <QFrame>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QMenu;
class QSplitter;
class QToolButton;

namespace lineup {

class ChoiceButton;
class CodeEditor;
class FindBar;
class GlyphBar;
class OutcomeView;

// One system: its name, its editor and its outcome.
class PaneView : public QFrame
{
    Q_OBJECT
public:
    // `menu` acts on the current pane, and this one becomes current before it opens.
    PaneView(Workbench *workbench, Pane *pane, QMenu *menu, QWidget *parent = nullptr);

    [[nodiscard]] Pane *pane() const { return m_pane; }
    [[nodiscard]] CodeEditor *editor() const { return m_editor; }
    [[nodiscard]] OutcomeView *outcome() const { return m_outcome; }
    [[nodiscard]] QSplitter *splitter() const { return m_splitter; }

    void setCurrent(bool current);
    void pickSystem();
    // In the result, this filters the rows.
    void find(bool replacing);
    void toggleFocus();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addHeader(QBoxLayout *column, QMenu *menu);
    void showSystem();
    void showText();
    void fillEditor();
    void showSchema();
    void showErrorPlace();
    void showStatement();

    Workbench *m_workbench;
    Pane *m_pane;
    ChoiceButton *m_system;
    QToolButton *m_sharing;
    QLabel *m_deviation;
    CodeEditor *m_editor;
    FindBar *m_find;
    GlyphBar *m_glyphs = nullptr; // made for the first BQN system
    OutcomeView *m_outcome;
    QSplitter *m_splitter;
    QString m_syntax;
    std::shared_ptr<const Run> m_underlined; // the failure that the editor shows
    Span m_shaded;
    QTimer m_catchUp; // runs while the editor is behind the pane's text
    bool m_current = false;
    bool m_typing = false;
};

} // namespace lineup
