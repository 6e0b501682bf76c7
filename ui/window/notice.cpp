#include "ui/window/notice.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup {

void confirmInstalling(QWidget *parent, const System &system, const std::function<void()> &install)
{
    if (system.notice.isEmpty()) {
        install();
        return;
    }
    auto *question = new QMessageBox(QMessageBox::NoIcon, tr("Install %1").arg(system.name), system.notice,
                                     QMessageBox::Cancel, parent->window());
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText(tr("Its licence is %1. See %2").arg(system.licence, system.homepage));
    QObject::connect(question->addButton(tr("&Install"), QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     install, Qt::QueuedConnection);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->open();
}

} // namespace lineup
