#include "ui/window/reviewdialog.h"

#include "ui/diff/diffpanel.h"
#include "ui/window/lists.h"

#include <QPushButton>
#include <QSplitter>

namespace lineup {
namespace {

using theme::Color;

constexpr int barWidth = 140;

QPixmap barFor(const Review::Line &line, qreal pixelRatio)
{
    QPixmap bar(QSize(barWidth, 10) * pixelRatio);
    bar.setDevicePixelRatio(pixelRatio);
    bar.fill(Qt::transparent);
    const bool doubted = line.verdict && !agrees(*line.verdict);
    QPainter painter(&bar);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(line.winner ? Color::Good : doubted ? Color::Border : Color::Accent));
    painter.drawRoundedRect(QRectF(0, 0, std::max(2.0, barWidth * *line.bar), 10), 2, 2);
    return bar;
}

} // namespace

ReviewDialog::ReviewDialog(Review *review, QWidget *parent)
    : QDialog(parent), m_review(review), m_status(plainLabel()), m_lines(plainList(tr("Verdicts"))),
      m_diff(new DiffPanel), m_stop(new QPushButton(tr("&Stop"))), m_offer(new QPushButton)
{
    review->setParent(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize((parent->size() * 0.85).expandedTo({800, 560}));
    m_status->setObjectName(u"status"_s);
    m_status->setWordWrap(true);
    m_offer->setObjectName(u"offer"_s);
    m_diff->setFixedVerdicts();
    m_diff->setStyleSheet(u"QAbstractItemView, QPlainTextEdit { border: none; }"_s);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_lines);
    splitter->addWidget(m_diff);
    splitter->setSizes({4500, 5500});
    auto *close = new QPushButton(tr("Close"));
    auto *head = new QHBoxLayout;
    head->addWidget(m_status, 1);
    for (QPushButton *button : {m_offer, m_stop, close}) {
        button->setAutoDefault(false);
        head->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addWidget(splitter, 1);

    addAction(tr("Next Difference"), Qt::Key_F8, m_diff, &DiffPanel::nextDifference);
    addAction(tr("Previous Difference"), Qt::SHIFT | Qt::Key_F8, m_diff, &DiffPanel::previousDifference);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_stop, &QPushButton::clicked, review, &Review::stop);
    connect(m_offer, &QPushButton::clicked, review, &Review::takeOffer);
    connect(review, &Review::changed, this, &ReviewDialog::refresh);
    connect(m_lines, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        m_chosen = item ? item->text(0) : QString();
        showCurrent();
    });
    refresh();
    m_lines->setFocus();
}

void ReviewDialog::refresh()
{
    m_page = m_review->page();
    setWindowTitle(m_page.title);
    m_status->setText(m_page.status);
    m_stop->setVisible(m_page.busy);
    m_offer->setText(m_page.offer);
    m_offer->setVisible(!m_page.busy && !m_page.offer.isEmpty());

    const QSignalBlocker quiet(m_lines);
    const int verdictColumn = int(m_page.headers.size());
    m_lines->clear();
    m_lines->setHeaderLabels(m_page.headers + QStringList{tr("Verdict"), QString()});
    for (const Review::Line &line : std::as_const(m_page.lines)) {
        QTreeWidgetItem *item = addLine(m_lines, line.cells + QStringList{QString(), line.remark});
        showVerdict(item, verdictColumn, line.verdict, line.failed);
        item->setForeground(verdictColumn + 1, theme::color(Color::Muted));
        if (line.bar)
            item->setData(verdictColumn - 1, Qt::DecorationRole, barFor(line, devicePixelRatio()));
        if (line.winner)
            item->setIcon(verdictColumn + 1, theme::icon(u"crown"_s, Color::Good));
    }
    fitColumns(m_lines);

    // Until the user chooses, the worst line is shown.
    auto current =
        std::ranges::find(m_page.lines, m_chosen, [](const Review::Line &line) { return line.cells.first(); });
    if (current == m_page.lines.end())
        current = std::ranges::max_element(m_page.lines, {}, &Review::Line::verdict);
    m_lines->setCurrentItem(m_lines->topLevelItem(int(current - m_page.lines.begin())));
    showCurrent();
}

void ReviewDialog::showCurrent()
{
    const Review::Line line = m_page.lines.value(m_lines->currentIndex().row());
    if (std::exchange(m_shown, line.judgement) != line.judgement)
        m_diff->setJudgement(line.judgement);
    if (line.pair)
        m_diff->showPair(line.pair->first, line.pair->second);
    const bool comparable = line.judgement && line.judgement->verdict;
    m_diff->setBusy(comparable ? QString() : line.remark.isEmpty() ? m_page.status : line.remark);
}

} // namespace lineup
