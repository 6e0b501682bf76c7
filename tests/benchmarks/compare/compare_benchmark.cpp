// Lineup's side of run.py: `compare_benchmark unordered|ordered|scroll LEFT RIGHT`. It loads the two result files, and
// then measures once for each line of its input, so that the peer's runs can go in between.
#include "core/model/table/resultfile.h"
#include "tests/run/runs.h"
#include "ui/diff/diffgrid.h"
#include "ui/diff/diffpanel.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTest>

#include <ctime>
#include <iostream>

using namespace lineup;

namespace {

qint64 peakBytes()
{
    QFile status(u"/proc/self/status"_s);
    status.open(QIODevice::ReadOnly);
    return QString::fromUtf8(status.readAll()).section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toLongLong() * 1024;
}

double threadSeconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) + double(now.tv_nsec) / 1e9;
}

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

QJsonObject measureCompare(const Table &left, const Table &right, const CompareOptions &options)
{
    Comparison comparison;
    const std::clock_t started = std::clock();
    const double seconds = secondsFor([&] { comparison = compare(left, right, options).value(); });
    return {{u"seconds"_s, seconds},
            {u"cpu_seconds"_s, double(std::clock() - started) / CLOCKS_PER_SEC},
            {u"verdict"_s, verdictName(comparison.verdict)},
            {u"unpaired"_s, comparison.changed + comparison.onlyLeft},
            {u"table_bytes"_s, left.byteSize() + right.byteSize()},
            {u"peak_bytes"_s, peakBytes()}};
}

// The longest that the GUI thread is held, in each kind of step: [seconds, seconds of CPU].
QJsonObject measureScrolling(const TablePtr &left, const TablePtr &right)
{
    theme::apply(theme::Scheme::Light);
    QWidget window;
    DiffPanel panel(&window);
    panel.resize(1600, 900);
    window.show();
    const auto judged = [](const TablePtr &one, const TablePtr &other) {
        return std::make_shared<const Judgement>(
            judgeNow({test::runOf(u"A"_s, one), test::runOf(u"B"_s, other)}).value());
    };
    panel.setJudgement(judged(test::tableOf("int", "1"), test::tableOf("int", "2")));
    QTest::qWait(300); // fonts and icons load once
    QJsonObject longest;
    const auto step = [&](const QString &kind, const std::function<void()> &action) {
        const double started = threadSeconds();
        const double seconds = secondsFor([&] {
            action();
            QCoreApplication::processEvents();
        });
        const QJsonArray before = longest[kind].toArray();
        longest[kind] = QJsonArray{std::max(before.at(0).toDouble(), seconds),
                                   std::max(before.at(1).toDouble(), threadSeconds() - started)};
    };
    auto *grid = panel.findChild<DiffGrid *>();
    const auto judgement = judged(left, right);
    step(u"open"_s, [&] { panel.setJudgement(judgement); });
    while (grid->rows().rowCount() < left->rowCount()) {
        QThread::msleep(5);
        step(u"open"_s, [] {});
    }
    QScrollBar *bar = grid->verticalScrollBar();
    for (int i = 0; i < 100; ++i) {
        step(u"drag"_s, [&] { bar->setValue(bar->maximum() / 100 * i); });
        step(u"page down"_s, [&] { QTest::keyClick(grid, Qt::Key_PageDown); });
        step(u"next difference"_s, [&] { panel.nextDifference(); });
    }
    for (int i = 0; i < 4; ++i)
        step(u"only differences"_s, [&] { panel.findChild<QCheckBox *>()->click(); });
    return longest;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QString mode = argc == 4 ? QString::fromUtf8(argv[1]) : QString();
    if (mode.isEmpty()) {
        std::cerr << "Run tests/benchmarks/compare/run.\n";
        return 2;
    }
    const auto application = mode == u"scroll" ? std::unique_ptr<QCoreApplication>(new QApplication(argc, argv))
                                               : std::make_unique<QCoreApplication>(argc, argv);
    const TablePtr left = readResultFile(QString::fromUtf8(argv[2])).value().table;
    const TablePtr right = readResultFile(QString::fromUtf8(argv[3])).value().table;
    const CompareOptions options{.orderBy = mode == u"ordered" ? QList{left->columnCount() - 1} : QList<int>()};
    for (std::string line; std::getline(std::cin, line);) {
        const QJsonObject measured =
            mode == u"scroll" ? measureScrolling(left, right) : measureCompare(*left, *right, options);
        std::cout << QJsonDocument(measured).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
    }
}
