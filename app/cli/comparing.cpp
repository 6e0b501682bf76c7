#include "app/cli/comparing.h"

#include "app/cli/terminal.h"
#include "core/documents/reports/sidebyside.h"
#include "core/model/table/visible.h"

namespace lineup::cli {
namespace {

constexpr size_t differencesShown = 10;
constexpr qsizetype cellLength = 48;

void addColumns(CLI::App *command, const std::string &name, QList<int> &columns, const std::string &help)
{
    const auto take = [&columns](const std::vector<int> &numbers) {
        for (const int number : numbers)
            columns << number - 1;
    };
    command->add_option_function<std::vector<int>>(name, take, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, maxResultColumns).description({}))
        ->type_name("N[,N]");
}

void printDifferences(const Pairing &pairing, const QString &leftLabel, const QString &rightLabel)
{
    const Table &left = *pairing.leftTable;
    const Table &right = *pairing.rightTable;
    QStringList header{QString(), QString(), tr("Row")};
    for (int column = 0; column < viewColumnCount(pairing); ++column)
        header << viewColumn(pairing, column).name;
    QList<QStringList> lines;
    for (const RowPair &row : pairing.comparison.firstDifferences | std::views::take(differencesShown)) {
        for (const bool isLeft : {true, false}) {
            const Table &table = isLeft ? left : right;
            const qint32 index = isLeft ? row.left : row.right;
            if (index == RowPair::none)
                continue;
            QStringList line{QString(isLeft ? u'-' : u'+') + (row.open ? u"?"_s : QString()),
                             isLeft ? leftLabel : rightLabel, QString::number(index + 1)};
            for (int column = 0; column < table.columnCount(); ++column) {
                const ColumnPair pair = viewColumn(pairing, column);
                const Cell cell = table.cell(index, pair.on(isLeft));
                if (!matchOfCell(pairing, row, column).changed || pair.on(!isLeft) == ColumnPair::none) {
                    line << visibleText(cell, cellLength);
                    continue;
                }
                const Cell other = isLeft ? right.cell(row.right, pair.right) : left.cell(row.left, pair.left);
                line << u'[' + visibleDifference(cell, other, cellLength) + u']';
            }
            lines << line;
        }
    }
    print({});
    printTable(header, lines, {2});
    const Comparison &comparison = pairing.comparison;
    if (comparison.firstDifferences.size() > differencesShown)
        print(tr("Only the first %1 differences are shown.").arg(differencesShown));
}

} // namespace

void declareCompareOptions(CLI::App *command, CompareOptions &options)
{
    addColumns(command, "--order-by", options.orderBy, "The sort columns, from 1; they must agree row by row");
    command->add_flag("--limited", options.limited, "A LIMIT cut the last group of ties");
    command->add_flag("--offset", options.offset, "An OFFSET cut the first group of ties");
    addColumns(command, "--key", options.key, "Pair rows by these columns in the report");
    const auto ignore = [&options](const std::vector<std::string> &names) {
        for (const std::string &name : names)
            options.ignoredColumns << QString::fromStdString(name);
    };
    command
        ->add_option_function<std::vector<std::string>>(
            "--ignore-column", ignore, "Leave out a column, by name or by number from 1; may be repeated")
        ->allow_extra_args(false)
        ->type_name("COLUMN");
    declareRules(command, options);
}

void declareRules(CLI::App *command, CompareOptions &options)
{
    command->add_flag("--strict", options.strict, "Count equivalent as different");
    command
        ->add_option_function<double>(
            "--rel-tolerance", [&options](double relative) { options.tolerance.relative = relative; },
            "For floats; by default 1e-9, or 1e-6 with a float32")
        ->type_name("X");
    command->add_option("--abs-tolerance", options.tolerance.absolute, "For floats; by default 0")->type_name("X");
}

Watcher watcherFor(ProgressDisplay &display, const Context &context)
{
    return {.progressFor = [&display](const Question &question) { return display.sinkFor(question.target.system); },
            .onRun = [&display](const Run &run) { display.done(run.question.target.system); },
            .stop = context.stop};
}

Exit exitFor(Verdict verdict)
{
    return agrees(verdict) ? Exit::Success : verdict == Verdict::Different ? Exit::Different : Exit::Inconclusive;
}

void printComparison(const Pairing &pairing, const QString &leftLabel, const QString &rightLabel)
{
    const Comparison &comparison = pairing.comparison;
    print(u"%1: %2"_s.arg(verdictName(comparison.verdict), comparison.summary));
    for (const QString &line : ruleLines(comparison))
        print(line);
    if (!agrees(comparison.verdict) && !comparison.firstDifferences.empty())
        printDifferences(pairing, leftLabel, rightLabel);
    const QStringList remarks = columnLines(comparison) + hintLines(comparison);
    if (!remarks.isEmpty())
        print({});
    for (const QString &line : remarks)
        print(printable(line));
}

} // namespace lineup::cli
