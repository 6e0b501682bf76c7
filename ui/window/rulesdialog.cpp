#include "ui/window/rulesdialog.h"

#include "ui/theme/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lineup {
namespace {

// What is not a number becomes one that Tolerance::check() refuses.
std::optional<double> numberIn(const QLineEdit *field)
{
    bool valid = false;
    const double number = field->text().toDouble(&valid);
    return field->text().trimmed().isEmpty() ? std::nullopt : std::optional(valid ? number : -1);
}

} // namespace

QString rulesTitle(const Policy &policy)
{
    const CompareOptions &rules = policy.compare;
    QStringList parts;
    if (rules.strict)
        parts << tr("Strict");
    if (rules.tolerance.relative)
        parts << tr("±%1 relative").arg(*rules.tolerance.relative);
    if (rules.tolerance.absolute > 0)
        parts << tr("±%1").arg(rules.tolerance.absolute);
    if (!rules.ignoredColumns.isEmpty())
        parts << tr("Without %1").arg(rules.ignoredColumns.join(u", "_s));
    if (policy.settle)
        parts << tr("Settling");
    return parts.isEmpty() ? tr("Usual rules") : parts.join(u", "_s);
}

void askForRules(QWidget *parent, Workbench *workbench)
{
    const CompareOptions rules = workbench->scoreboard().rules();
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rules for Comparing"));
    dialog->setMinimumWidth(480);
    auto *strict = new QCheckBox(tr("&Strict: what is only equivalent counts as different"));
    strict->setChecked(rules.strict);
    auto *settle = new QCheckBox(tr("Always s&ettle ties, with a second and untimed run"));
    settle->setChecked(workbench->scoreboard().policy().settle);
    auto *relative = new QLineEdit(rules.tolerance.relative ? QString::number(*rules.tolerance.relative) : QString());
    relative->setPlaceholderText(tr("1e-9, or 1e-6 with a float32"));
    auto *absolute =
        new QLineEdit(rules.tolerance.absolute > 0 ? QString::number(rules.tolerance.absolute) : QString());
    absolute->setPlaceholderText(u"0"_s);
    auto *problem = new StatusLabel;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(dialog);
    form->addRow(tr("&Relative tolerance of floats"), relative);
    form->addRow(tr("&Absolute tolerance of floats"), absolute);
    for (QWidget *row : std::initializer_list<QWidget *>{strict, settle, problem, buttons})
        form->addRow(row);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        CompareOptions chosen = rules;
        chosen.strict = strict->isChecked();
        chosen.tolerance = {numberIn(relative), numberIn(absolute).value_or(0)};
        if (!chosen.tolerance.check()) {
            problem->setStatus(tr("Give numbers such as 0.001, and a relative one below 1."), theme::Color::Bad,
                               u"error"_s);
            return;
        }
        workbench->setRules(chosen);
        workbench->setSettles(settle->isChecked());
        dialog->accept();
    });
    dialog->open();
}

} // namespace lineup
