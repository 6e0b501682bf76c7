#include "ui/results/textviewer.h"

#include "core/workbench/grid/celltext.h"
#include "ui/theme/controls.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lineup {

void showText(QWidget *parent, const QString &title, const QString &text, bool json)
{
    constexpr qsizetype maxShownLength = 100'000; // laying out more would stall the window
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(680, 460);

    const QString start = text.left(maxShownLength);
    auto *view = new QPlainTextEdit(json ? indentJson(start) : start);
    view->setAccessibleName(title);
    view->setFont(theme::codeFont());
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(tr("Copy all"), QDialogButtonBox::ActionRole), &QPushButton::clicked, dialog,
                     [text] { QGuiApplication::clipboard()->setText(text); });

    auto *column = new QVBoxLayout(dialog);
    column->addWidget(view);
    if (start.size() < text.size())
        column->addWidget(plainLabel(tr("Only the start is shown. Copy all gives the whole text."), "muted"));
    column->addWidget(buttons);
    dialog->show();
}

} // namespace lineup
