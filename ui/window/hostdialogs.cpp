#include "ui/window/hostdialogs.h"

#include "core/base/async.h"
#include "core/workbench/hostlinks.h"
#include "ui/theme/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace lineup {
namespace {

QDialog *newDialog(QWidget *parent, const QString &title)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *column = new QVBoxLayout(dialog);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(8);
    column->addStrut(38 * dialog->fontMetrics().height());
    return dialog;
}

QLabel *addText(QDialog *dialog, const QString &text, const char *look = "")
{
    QLabel *label = plainLabel(text, look);
    label->setWordWrap(true);
    dialog->layout()->addWidget(label);
    return label;
}

QDialogButtonBox *addButtons(QDialog *dialog, const QString &action)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    dialog->layout()->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

} // namespace

void askToConnect(QWidget *parent, Workbench *workbench, const HostLinks *links, Pane *current)
{
    QDialog *dialog = newDialog(parent, tr("Connect to a Host"));
    addText(dialog, tr("Run the systems on another machine, over SSH."));
    auto *address = new QComboBox;
    address->setAccessibleName(tr("Host"));
    address->setEditable(true);
    address->setInsertPolicy(QComboBox::NoInsert);
    address->setCompleter(nullptr); // It would turn "box" into "box2".
    address->addItems(links->suggestions());
    address->lineEdit()->setPlaceholderText(tr("user@host, user@host:port, or an alias from ~/.ssh/config"));
    address->lineEdit()->selectAll();
    dialog->layout()->addWidget(address);

    const auto addChoice = [dialog](const QString &text, bool offered) {
        auto *choice = new QRadioButton(text);
        dialog->layout()->addWidget(choice);
        choice->setHidden(!offered);
        return choice;
    };
    const QString label = current ? plainCaption(current->label()) : QString();
    QRadioButton *all = addChoice(tr("Move &all panes there"), current != nullptr);
    QRadioButton *one = addChoice(tr("Move &only %1").arg(label), current != nullptr);
    QRadioButton *copy =
        addChoice(tr("Add a &second pane like %1, to compare the machines").arg(label), current != nullptr);
    all->setChecked(true);
    QLabel *problem = addText(dialog, {});
    problem->setObjectName(u"refusal"_s);
    problem->setStyleSheet(u"color: "_s + theme::color(theme::Color::Bad).name());
    problem->hide();

    const auto apply = [=, pane = QPointer(current)] {
        const Result<QString> host = HostLinks::nameIn(address->currentText());
        if (!host) {
            problem->setText(host.error().text());
            problem->show();
            dialog->adjustSize();
            return;
        }
        dialog->accept();
        if (all->isChecked())
            workbench->moveTo(*host, workbench->panes());
        else if (pane && one->isChecked())
            workbench->moveTo(*host, {pane});
        else if (pane && copy->isChecked())
            workbench->copyTo(*host, pane);
    };
    QObject::connect(addButtons(dialog, tr("Connect")), &QDialogButtonBox::accepted, dialog, apply);
    dialog->open();
}

QCoro::Task<std::optional<QString>> askInDialog(QPointer<QWidget> parent, ssh::Prompt prompt, std::stop_token stop)
{
    if (!parent)
        co_return std::nullopt;
    const bool confirming = prompt.kind == ssh::Prompt::Kind::Confirm;
    const QPointer dialog = newDialog(parent, confirming ? tr("Connect to a Host") : tr("Log In"));
    QLabel *question = addText(dialog, prompt.text);
    question->setObjectName(u"question"_s);
    question->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *field = new QLineEdit;
    field->setAccessibleName(prompt.text);
    field->setEchoMode(prompt.kind == ssh::Prompt::Kind::Secret ? QLineEdit::Password : QLineEdit::Normal);
    dialog->layout()->addWidget(field);
    field->setHidden(confirming);
    QDialogButtonBox *buttons = addButtons(dialog, confirming ? prompt.action : tr("Log in"));
    if (confirming) { // It comes unbidden, so a key that was meant for the editor must not say yes.
        buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
        buttons->button(QDialogButtonBox::Cancel)->setFocus();
    }

    std::optional<QString> answer;
    bool closed = false;
    Wakeup changed;
    const QObject context;
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, &context, [&](int result) {
        if (result == QDialog::Accepted)
            answer = field->text();
        closed = true;
        changed.notify();
    });
    dialog->open();
    co_await changed.until([&] { return closed; }, QDeadlineTimer::Forever, stop);
    if (dialog && !closed)
        dialog->reject();
    co_return answer;
}

} // namespace lineup
