#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/comparing.h"
#include "app/cli/progress.h"
#include "app/cli/querytext.h"
#include "app/cli/terminal.h"
#include "app/cli/workbook.h"
#include "core/documents/records/workbook.h"
#include "core/documents/reports/sidebyside.h"

#include <QLocale>

namespace lineup::cli {
namespace {

constexpr int pairingsShown = 6;

const QString &idOf(const Judgement &judgement, int run)
{
    return judgement.runs[run].question.target.system;
}

bool isEmulated(const Judgement &judgement)
{
    return std::ranges::any_of(judgement.runs, [](const Run &run) { return run.answer && run.answer->emulated; });
}

void printTimes(const Judgement &judgement, bool oneAtATime, const QString &host)
{
    const std::optional<int> winner = judgement.winner();
    QList<QStringList> rows;
    for (int i = 0; i < judgement.runs.size(); ++i) {
        const Run &run = judgement.runs[i];
        if (!run.answer) {
            rows << QStringList{run.question.label, {}, {}, {}, tr("error")};
            continue;
        }
        const std::optional<Verdict> standing = judgement.standing(i);
        QString answer = judgement.options.baseline == i ? tr("baseline")
                         : standing                      ? verdictName(*standing)
                                                         : QString();
        if (winner == i)
            answer += tr(", fastest");
        const Table &table = *run.answer->table;
        rows << QStringList{
            run.question.label, run.answer->version.left(24), formatSeconds(run.answer->seconds),
            QLocale(QLocale::English).toString(table.rowCount()) + (table.truncated() ? u"+"_s : QString()), answer};
    }
    const bool emulated = isEmulated(judgement);
    const QString time = host.isEmpty() ? tr("Time") : tr("Time on %1").arg(host);
    printTable({tr("System"), tr("Version"), emulated ? tr("%1 (emulated)").arg(time) : time, tr("Rows"), tr("Answer")},
               rows, {2, 3});
    print(oneAtATime
              ? tr("One run each, in turn, on one machine.")
              : tr("One run each. The systems ran at once and shared the machine; --one-at-a-time avoids that."));
    if (emulated)
        print(tr("The processor was emulated, so the times say little about real hardware."));
}

// One pairing for each answer that departs from the baseline, or every one that disagrees if there is no baseline.
QList<const Pairing *> pairingsToShow(const Judgement &judgement)
{
    QList<const Pairing *> shown;
    QList<int> covered;
    for (const Pairing &pairing : judgement.pairings) {
        if (agrees(pairing.comparison.verdict))
            continue;
        const bool leftIsBase = judgement.baseline.contains(pairing.left);
        const int other = leftIsBase ? pairing.right : pairing.left;
        if (judgement.baseline.isEmpty() || (judgement.mayWin(pairing.left) && judgement.mayWin(pairing.right))) {
            shown << &pairing;
        } else if ((leftIsBase || judgement.baseline.contains(pairing.right)) && !covered.contains(other) &&
                   judgement.standing(other) == pairing.comparison.verdict) {
            covered << other;
            shown << &pairing;
        }
    }
    return shown;
}

void printVerdict(const Judgement &judgement)
{
    const QList<const Pairing *> pairings = pairingsToShow(judgement);
    for (const Pairing *pairing : pairings | std::views::take(pairingsShown)) {
        const QString &left = judgement.runs[pairing->left].question.label;
        const QString &right = judgement.runs[pairing->right].question.label;
        print(tr("\n%1 (left) against %2 (right)").arg(left, right));
        printComparison(*pairing, left, right);
    }
    if (pairings.size() > pairingsShown)
        print(tr("\nOnly %1 pairs are shown; --json has them all.").arg(pairingsShown));
    print({});
    print(judgement.verdict ? u"%1: %2"_s.arg(verdictName(*judgement.verdict), judgement.summary())
                            : judgement.summary());
    if (judgement.rules)
        print(tr("Rules used: %1.").arg(ruleNames(judgement.rules).join(u", ")));
    for (const QString &note : judgement.notes())
        print(note);
    if (judgement.canSettle())
        print(tr("Add --settle to decide it with a second, untimed run."));
}

void printDocument(const Judgement &judgement, bool oneAtATime)
{
    const auto ids = [&](const QList<int> &runs) {
        QJsonArray array;
        for (const int run : runs)
            array.append(idOf(judgement, run));
        return array;
    };
    QJsonArray groups;
    for (const QList<int> &group : judgement.groups)
        groups.append(ids(group));
    QJsonArray pairs;
    for (const Pairing &pairing : judgement.pairings) {
        QJsonObject pair = pairingToJson(pairing);
        pair[u"left"] = idOf(judgement, pairing.left);
        pair[u"right"] = idOf(judgement, pairing.right);
        pair[u"settled"] = pairing.settled;
        pairs.append(pair);
    }
    const std::optional<int> winner = judgement.winner();
    const QJsonObject head{{u"verdict"_s, judgement.verdict ? verdictName(*judgement.verdict) : QJsonValue()},
                           {u"rules"_s, QJsonArray::fromStringList(ruleNames(judgement.rules))},
                           {u"summary"_s, judgement.summary()},
                           {u"notes"_s, QJsonArray::fromStringList(judgement.notes())},
                           {u"groups"_s, groups},
                           {u"baseline"_s, ids(judgement.baseline)},
                           {u"winner"_s, winner ? idOf(judgement, *winner) : QJsonValue()},
                           {u"emulated"_s, isEmulated(judgement)},
                           {u"ran_at_once"_s, !oneAtATime},
                           {u"pairs"_s, pairs}};

    // Results may be too large for a QJsonDocument, so they are streamed into the document's last key.
    const auto unclosed = [](const QJsonObject &object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
    };
    printBytes(unclosed(head) + ",\n\"results\":{");
    for (int i = 0; i < judgement.runs.size(); ++i) {
        printBytes((i > 0 ? ",\n" : "\n") + unclosed({{idOf(judgement, i), 0}}).sliced(1).chopped(1));
        if (const Result<Answer> &answer = judgement.runs[i].answer)
            printAnswerJson(*answer);
        else
            printBytes(unclosed({{u"error"_s, answer.error().toJson()}}) + '}');
    }
    printBytes("}}\n");
}

class Compare : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command =
            app.add_subcommand("compare", "Ask several systems one question, and compare times and answers");
        addTexts(command, "--systems", m_systems, "Two or more; `lineup systems` lists them")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("A,B,C");
        m_query.declare(command);
        addText(command, "--baseline", m_baseline,
                "Hold the others against this system, not the largest group that agrees")
            ->type_name("SYSTEM");
        command->add_flag("--settle", m_settle, "Decide an inconclusive verdict with a second, untimed run");
        command->add_flag("--one-at-a-time", m_oneAtATime,
                          "Query the systems in turn, so that they do not compete for cores");
        command->add_option("--max-rows", m_maxRows, "Stop each fetch after this many rows")
            ->check(CLI::Range(qint64(1), maxResultRows).description({}))
            ->type_name("N");
        declareCompareOptions(command, m_options.compare);
        CLI::Option *save =
            addText(command, "--save", m_save, "Add the comparison to a workbook, as its last step")->type_name("FILE");
        addText(command, "--caption", m_caption, "What that step shows")->needs(save);
        command->add_flag("--as-recorded", m_asRecorded, "Expect the differences and errors that a workbook records")
            ->excludes("--systems");
        for (const char *name : {"--file", "--sample", "--baseline", "--max-rows", "--order-by", "--limited",
                                 "--offset", "--key", "--strict", "--rel-tolerance", "--abs-tolerance", "--save"})
            command->get_option(name)->needs("--systems"); // a workbook has its own
        command->footer("The order, limit and offset are read from SQL and from samples; the options replace them.\n"
                        "`lineup compare WORKBOOK`, without --systems, runs a workbook's steps again and checks them.");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        if (m_systems.isEmpty() && QFileInfo::exists(m_query.text)) {
            const WorkbookCheck check{m_query.text, m_asRecorded, m_settle, m_oneAtATime};
            co_return co_await checkWorkbook(check, context);
        }
        if (m_query.text.endsWith(Workbook::extension) && QFileInfo::exists(m_query.text))
            co_return fail(tr("A workbook names its own systems."), tr("Leave out --systems."));
        if (m_systems.isEmpty())
            co_return fail(m_query.text.isEmpty()
                               ? tr("There is nothing to compare.")
                               : tr("There are no --systems, and no workbook named %1.").arg(m_query.text.left(200)),
                           tr("Give --systems A,B and a query, or the path of a workbook."));
        Result<Workbook> workbook = QFileInfo::exists(m_save) ? Workbook::read(m_save) : Workbook{m_save};
        LINEUP_CO_TRY(workbook);
        Result<QList<Run>> runs = plan(context.dataset);
        LINEUP_CO_TRY(runs);
        const Result<Judgement> judgement = co_await runAndJudge(*runs, context);
        LINEUP_CO_TRY(judgement);
        if (!m_save.isEmpty()) {
            const Result<HostInfo> host = co_await context.client->host();
            LINEUP_CO_TRY(host);
            LINEUP_CO_TRY(
                save(*workbook, *judgement, context.dataset.isEmpty() ? host->defaultDataset : context.dataset));
        }
        if (context.json) {
            printDocument(*judgement, m_oneAtATime);
        } else {
            if (std::ranges::any_of(judgement->runs, [](const Run &run) { return run.answer.has_value(); }))
                printTimes(*judgement, m_oneAtATime, context.host);
            printVerdict(*judgement);
        }
        for (const Run &run : judgement->runs) {
            if (!run.answer)
                printNote(u"%1: %2"_s.arg(run.question.label, run.answer.error().text()));
            else if (!run.answer->notice.isEmpty())
                printNote(u"%1: %2"_s.arg(run.question.label, run.answer->notice));
        }
        co_return judgement->hasErrors() ? Exit::Error : exitFor(*judgement->verdict);
    }

private:
    [[nodiscard]] Result<> save(Workbook workbook, const Judgement &judgement, const QString &dataset) const
    {
        Record step = Record::of(judgement);
        step.caption = m_caption;
        step.dataset = dataset;
        for (RecordedPane &pane : step.panes)
            pane.alongside = !m_oneAtATime;
        LINEUP_TRY(Workbook::check(step));
        workbook.steps.append(step);
        return workbook.write();
    }

    // A system that lacks the sample has failed already, and the others are still compared.
    Result<QList<Run>> plan(const QString &dataset)
    {
        const Result<Catalog> catalog = Catalog::load();
        LINEUP_TRY(catalog);
        LINEUP_TRY(m_options.compare.tolerance.check());
        std::optional<Sample> sample;
        if (!m_query.sample.isEmpty()) {
            const Result<Sample> found = catalog->sample(m_query.sample);
            LINEUP_TRY(found);
            sample = *found;
        }
        QList<Run> runs;
        for (const QString &id : std::as_const(m_systems)) {
            const Result<System> system = catalog->system(id);
            LINEUP_TRY(system);
            const Result<QString> text = m_query.textFor(*system);
            if (!sample)
                LINEUP_TRY(text);
            runs << Run{{{id, dataset}, system->name, system->language, text.value_or(QString()), sample},
                        text.transform([](const QString &) { return Answer(); })};
        }
        if (m_systems.size() < 2 || m_systems.removeDuplicates() > 0)
            return fail(tr("A comparison takes two or more systems, each named once."),
                        tr("Give them as --systems A,B, or use `lineup query` for one."));
        if (!m_baseline.isEmpty()) {
            if (!m_systems.contains(m_baseline))
                return fail(tr("The baseline %1 is not among the systems.").arg(m_baseline),
                            tr("Add it to --systems."));
            m_options.baseline = int(m_systems.indexOf(m_baseline));
        }
        return runs;
    }

    QCoro::Task<Result<Judgement>> runAndJudge(QList<Run> runs, Context context)
    {
        ProgressDisplay display;
        QList<Question> questions;
        for (const Run &run : std::as_const(runs)) {
            if (run.answer)
                questions << run.question;
        }
        RunOptions options{.query = {context.timeout, m_maxRows}, .oneAtATime = m_oneAtATime, .stop = context.stop};
        options.progressFor = [&](int index) { return display.sinkFor(questions[index].target.system); };
        options.onRun = [&](int, const Run &run) { display.done(run.question.target.system); };
        QList<Run> answered = co_await runAll(context.client, questions, options);
        if (context.stop.stop_requested())
            co_return cancelled();
        for (Run &run : runs) {
            if (run.answer)
                run = answered.takeFirst();
        }
        const Result<Judgement> judgement = co_await judge(runs, m_options, context.stop);
        if (!judgement || !m_settle || !judgement->canSettle())
            co_return judgement;
        options.progressFor = {};
        options.query.maxRows = maxResultRows;
        co_return co_await settle(context.client, *judgement, options);
    }

    QStringList m_systems;
    QueryText m_query;
    QString m_baseline;
    QString m_save;
    QString m_caption;
    JudgeOptions m_options;
    qint64 m_maxRows = maxResultRows;
    bool m_asRecorded = false;
    bool m_settle = false;
    bool m_oneAtATime = false;
};

} // namespace

std::unique_ptr<Command> compareCommand()
{
    return std::make_unique<Compare>();
}

} // namespace lineup::cli
