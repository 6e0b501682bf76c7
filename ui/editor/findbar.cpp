#include "ui/editor/findbar.h"

#include "ui/editor/codeeditor.h"
#include "ui/theme/controls.h"

#include <QKeyEvent>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace lineup {

FindBar::FindBar(CodeEditor *editor, QWidget *parent)
    : QWidget(parent), m_editor(editor), m_text(new QLineEdit), m_replacement(new QLineEdit), m_status(new StatusLabel)
{
    QVBoxLayout *column = columnIn(this);
    const auto addField = [column](QLineEdit *field, const QString &name) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        QHBoxLayout *row = addBar(column, "strip");
        row->addWidget(field, 1);
        return row;
    };
    const auto addButton = [this](QHBoxLayout *row, QToolButton *button, auto handler) {
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, handler);
    };
    const auto textButton = [](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        return button;
    };

    QHBoxLayout *findRow = addField(m_text, tr("Find"));
    findRow->addWidget(m_status);
    addButton(findRow, iconButton(u"up"_s, tr("Previous match")), [this] { find(From::BeforeSelection); });
    addButton(findRow, iconButton(u"down"_s, tr("Next match")), [this] { find(From::AfterSelection); });
    addButton(findRow, iconButton(u"close"_s, tr("Close the find bar")), &QWidget::hide);
    connect(m_text, &QLineEdit::textEdited, this, [this] { find(From::SelectionStart); });
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        const bool back = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
        find(back ? From::BeforeSelection : From::AfterSelection);
    });

    QHBoxLayout *replaceRow = addField(m_replacement, tr("Replace with"));
    m_replaceRow = replaceRow->parentWidget();
    addButton(replaceRow, textButton(tr("Replace")), &FindBar::replaceOne);
    addButton(replaceRow, textButton(tr("Replace all")), [this] {
        m_status->setStatus(tr("%1 replaced").arg(m_editor->replaceAll(m_text->text(), m_replacement->text())));
    });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    setTabOrder(m_text, m_replacement);
}

void FindBar::open(bool replacing)
{
    if (const QString selected = m_editor->selectedText(); !selected.isEmpty() && !selected.contains(u'\n'))
        m_text->setText(selected);
    m_status->setStatus({});
    m_replaceRow->setVisible(replacing);
    show();
    m_text->selectAll();
    m_text->setFocus();
}

bool FindBar::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    m_editor->setFocus();
    hide();
    return true;
}

void FindBar::find(From from)
{
    const long start = m_editor->SendScintilla(from == From::AfterSelection ? CodeEditor::SCI_GETSELECTIONEND
                                                                            : CodeEditor::SCI_GETSELECTIONSTART);
    int line = 0;
    int index = 0;
    m_editor->lineIndexFromPosition(static_cast<int>(start), &line, &index);
    const bool found =
        m_text->text().isEmpty() || m_editor->findFirst(m_text->text(), /*re=*/false, /*cs=*/false, /*wo=*/false,
                                                        /*wrap=*/true, from != From::BeforeSelection, line, index);
    m_status->setStatus(found ? QString() : tr("No match"), theme::Color::Bad);
}

void FindBar::replaceOne()
{
    if (m_editor->hasSelectedText() && m_editor->selectedText().compare(m_text->text(), Qt::CaseInsensitive) == 0)
        m_editor->replaceSelectedText(m_replacement->text());
    find(From::AfterSelection);
}

} // namespace lineup
