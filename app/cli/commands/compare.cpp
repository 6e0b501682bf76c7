#include "app/cli/commands.h"
#include "app/cli/comparing.h"
#include "app/cli/judgement.h"
#include "app/cli/progress.h"
#include "app/cli/querytext.h"
#include "app/cli/terminal.h"
#include "app/cli/workbook.h"
#include "core/documents/records/workbook.h"

namespace lineup::cli {
namespace {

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
        command->add_flag("--settle", m_policy.settle, "Decide an inconclusive verdict with a second, untimed run");
        command->add_flag("--one-at-a-time", m_policy.oneAtATime,
                          "Query the systems in turn, so that they do not compete for cores");
        command->add_option("--max-rows", m_policy.maxRows, "Stop each fetch after this many rows")
            ->check(CLI::Range(qint64(1), maxResultRows).description({}))
            ->type_name("N");
        declareCompareOptions(command, m_policy.compare);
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
            const WorkbookCheck check{m_query.text, m_asRecorded, m_policy.settle, m_policy.oneAtATime};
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
        const Result<QList<Question>> step = plan(context.dataset);
        LINEUP_CO_TRY(step);
        m_policy.timeout = context.timeout;
        const Result<Judgement> judgement = co_await runShowingProgress(*step, context);
        LINEUP_CO_TRY(judgement);
        if (!m_save.isEmpty()) {
            const Result<HostInfo> host = co_await context.client->host();
            LINEUP_CO_TRY(host);
            LINEUP_CO_TRY(
                save(*workbook, *judgement, context.dataset.isEmpty() ? host->defaultDataset : context.dataset));
        }
        if (context.json)
            printJudgementJson(*judgement);
        else
            printJudgement(*judgement, context.host);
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
            pane.alongside = !m_policy.oneAtATime;
        LINEUP_TRY(Workbook::check(step));
        workbook.steps.append(step);
        return workbook.write();
    }

    // A system that lacks the sample has failed already, and the others are still compared.
    Result<QList<Question>> plan(const QString &dataset)
    {
        const Result<Catalog> catalog = Catalog::load();
        LINEUP_TRY(catalog);
        LINEUP_TRY(m_policy.compare.tolerance.check());
        std::optional<Sample> sample;
        if (!m_query.sample.isEmpty()) {
            const Result<Sample> found = catalog->sample(m_query.sample);
            LINEUP_TRY(found);
            sample = *found;
        }
        QList<Question> step;
        for (const QString &id : std::as_const(m_systems)) {
            const Result<System> system = catalog->system(id);
            LINEUP_TRY(system);
            const Result<QString> text = m_query.textFor(*system);
            if (!sample)
                LINEUP_TRY(text);
            step << Question{{id, dataset},    system->name,
                             system->language, text.value_or(QString()),
                             sample,           text ? std::nullopt : std::optional(text.error())};
        }
        if (m_systems.size() < 2 || m_systems.removeDuplicates() > 0)
            return fail(tr("A comparison takes two or more systems, each named once."),
                        tr("Give them as --systems A,B, or use `lineup query` for one."));
        if (!m_baseline.isEmpty()) {
            if (!m_systems.contains(m_baseline))
                return fail(tr("The baseline %1 is not among the systems.").arg(m_baseline),
                            tr("Add it to --systems."));
            m_policy.baseline = int(m_systems.indexOf(m_baseline));
        }
        return step;
    }

    QCoro::Task<Result<Judgement>> runShowingProgress(QList<Question> step, Context context) const
    {
        ProgressDisplay display;
        co_return co_await runStep(context.client, step, m_policy, watcherFor(display, context));
    }

    QStringList m_systems;
    QueryText m_query;
    QString m_baseline;
    QString m_save;
    QString m_caption;
    Policy m_policy;
    bool m_asRecorded = false;
};

} // namespace

std::unique_ptr<Command> compareCommand()
{
    return std::make_unique<Compare>();
}

} // namespace lineup::cli
