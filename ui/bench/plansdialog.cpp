#include "ui/bench/plansdialog.h"

#include "core/workbench/benchjobs.h"
#include "ui/theme/controls.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QSplitter>

namespace lineup {

void showPlans(Workbench *workbench, QWidget *parent)
{
    constexpr int mostInRow = 4;
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Plans"));
    dialog->resize(parent->size() * 0.85);
    std::stop_source stop;
    QObject::connect(dialog, &QObject::destroyed, [stop]() mutable { stop.request_stop(); });

    auto *rows = new QSplitter(Qt::Vertical);
    QSplitter *row = nullptr;
    const QList<Question> questions = bench::questionsOf(*workbench);
    for (const Question &question : questions) {
        auto *view = new QPlainTextEdit;
        view->setAccessibleName(tr("Plan of %1").arg(question.label));
        view->setFont(theme::codeFont());
        view->setStyleSheet(u"border: none"_s);
        view->setReadOnly(true);
        view->setLineWrapMode(QPlainTextEdit::NoWrap);
        view->setPlaceholderText(tr("Asking…"));
        auto *card = new QFrame;
        setLook(card, "card");
        QVBoxLayout *column = columnIn(card);
        QHBoxLayout *header = addBar(column, "header");
        header->setContentsMargins(10, 7, 10, 7);
        header->addWidget(plainLabel(question.label, "title"));
        column->addWidget(view, 1);
        if (!row || row->count() == mostInRow)
            rows->addWidget(row = new QSplitter);
        row->addWidget(card);

        QCoro::connect(planOf(&workbench->client(), question, {}, {.stop = stop.get_token()}), view,
                       [view](Result<QString> plan) {
                           view->setPlaceholderText(tr("This engine shows no plan for this text."));
                           view->setLineWrapMode(plan ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
                           view->setPlainText(plan ? *plan : plan.error().text());
                       });
    }
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(rows, 1);
    column->addWidget(plainLabel(questions.isEmpty() ? tr("No pane is ready and has a query.")
                                                     : tr("The plan of each pane's last statement. Nothing was run."),
                                 "muted"));
    dialog->show();
}

} // namespace lineup
