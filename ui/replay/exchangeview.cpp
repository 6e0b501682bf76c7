#include "ui/replay/exchangeview.h"

#include "ui/diff/pairview.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QtConcurrentRun>

namespace lineup {
namespace {

using theme::Color;

enum Tab { ResponseTab, TablesTab, WordsTab };

void showIn(PairView *pair, const replay::Exhibit &exhibit)
{
    pair->setView(exhibit.view, [differing = exhibit.differing](qint32 line, int column) {
        return CellMatch{.changed = differing[line].contains(column)};
    });
}

} // namespace

ExchangeView::ExchangeView()
    : m_response(new PairView), m_table(new QComboBox), m_tableStatus(new StatusLabel),
      m_base(new DiffGrid(tr("Base"))), m_rows(new PairView), m_words(new QPlainTextEdit)
{
    setDocumentMode(true);
    m_response->setObjectName(u"response"_s);
    m_rows->setObjectName(u"rows"_s);
    m_base->setObjectName(u"baseGrid"_s);
    m_words->setObjectName(u"words"_s);
    m_words->setAccessibleName(tr("Details"));
    m_words->setReadOnly(true);
    m_words->setFont(theme::codeFont());
    addTab(m_response, tr("Response"));
    addTab(makeTables(), tr("Tables"));
    addTab(m_words, tr("Details"));
    empty();
}

QWidget *ExchangeView::makeTables()
{
    auto *page = new QWidget;
    QVBoxLayout *column = columnIn(page);
    QHBoxLayout *bar = addBar(column, "strip");
    bar->setSpacing(8);
    m_table->setAccessibleName(tr("Table"));
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QToolButton *next = iconButton(u"down"_s, tr("Next difference"));
    bar->addWidget(m_table);
    bar->addWidget(m_tableStatus, 1);
    bar->addWidget(next);

    auto *third = new QWidget;
    third->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QVBoxLayout *base = columnIn(third);
    QLabel *title = plainLabel(tr("Base"), "title");
    title->setMargin(5);
    QHBoxLayout *strip = addBar(base, "strip");
    strip->setContentsMargins(2, 1, 2, 1);
    strip->addWidget(title);
    base->addWidget(m_base);
    auto *row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(third, 1);
    row->addWidget(m_rows, 2);
    column->addLayout(row, 1);

    m_rows->link(m_base);
    connect(m_table, &QComboBox::currentIndexChanged, this, &ExchangeView::showTable);
    connect(next, &QToolButton::clicked, this, [this] { m_rows->step(1); });
    return page;
}

void ExchangeView::empty()
{
    ++m_turn;
    m_words->clear();
    for (PairView *pair : {m_response, m_rows}) {
        pair->setTitle(0, tr("v1 alone"));
        pair->setTitle(1, tr("Schedule"));
    }
    setExhibits({});
}

void ExchangeView::display(const replay::Report &report, int play, int exchange)
{
    empty();
    const replay::Trace &trace = report.plays.at(play).trace;
    if (exchange >= trace.exchanges.size())
        return;
    const replay::Exchange &served = trace.exchanges[exchange];
    m_response->setTitle(1,
                         tr("Schedule %1, on v%2").arg(trace.schedule.name, QString::number(served.turn.version + 1)));
    m_rows->setTitle(1, tr("Schedule %1").arg(trace.schedule.name));
    QStringList words;
    for (const replay::Finding &finding : report.findings) {
        if (finding.play != play || finding.turn.call != served.turn.call)
            continue;
        words << report.describe(finding);
        if (currentIndex() < WordsTab)
            setCurrentIndex(finding.aspect == replay::Aspect::State ? TablesTab : ResponseTab);
    }
    if (words.isEmpty())
        words = {tr("No finding at %1.").arg(report.titleOf(served.turn.call)), served.output};
    m_words->setPlainText(words.join(u"\n\n"_s));
    m_tableStatus->setStatus(tr("Comparing…"));
    QtConcurrent::run([=] {
        return exhibitsOf(report, play, exchange);
    }).then(this, [this, turn = m_turn](const Result<replay::Exhibits> &exhibits) {
        if (turn == m_turn && exhibits)
            setExhibits(*exhibits);
        else if (turn == m_turn)
            m_tableStatus->setStatus(exhibits.error().cause, Color::Bad, u"error"_s);
    });
}

void ExchangeView::setExhibits(const replay::Exhibits &exhibits)
{
    m_exhibits = exhibits;
    showIn(m_response, exhibits.response);
    const QSignalBlocker blocker(m_table);
    m_table->clear();
    for (const replay::Exhibit &table : exhibits.tables) {
        const bool agrees = table.view->differences.empty();
        m_table->addItem(theme::icon(agrees ? u"agree"_s : u"differ"_s, agrees ? Color::Good : Color::Bad),
                         table.title);
    }
    m_table->setEnabled(!exhibits.tables.isEmpty());
    showTable();
}

void ExchangeView::showTable()
{
    const replay::Exhibit table = m_exhibits.tables.value(m_table->currentIndex());
    m_base->rows().setSource({table.base});
    showIn(m_rows, table);
    if (table.view) {
        m_tableStatus->setStatus(tr("Rows changed up to this request: %1. Differing: %2. Rows with ≈ differ only under "
                                    "a mask.")
                                     .arg(table.view->lines.size())
                                     .arg(table.view->differences.size()));
    } else {
        m_tableStatus->setStatus(m_exhibits.response.view ? tr("No row has changed up to this request.") : QString());
    }
}

} // namespace lineup
