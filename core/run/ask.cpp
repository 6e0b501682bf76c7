// One script on one instance, statement by statement.
#include "core/protocol/measuring.h"
#include "core/run/effects.h"
#include "core/run/errorplace.h"
#include "core/run/runner.h"
#include "core/run/script.h"
#include "core/run/witness.h"

namespace lineup {
namespace {

using namespace std::chrono_literals;
using Kind = Statement::Kind;

// In a run of INSERTs into one table, each of the first is judged alone. After them the table is read again only when
// the run has grown by a tenth, so that the work stays in proportion to the rows.
constexpr qsizetype appendsJudgedAlone = 200;

class Asking
{
public:
    Asking(Client *client, const Question &question, const Policy &policy, Request request)
        : m_policy(policy), m_channel(client, question, policy, std::move(request)), m_effects(&m_channel),
          m_run{.question = question, .answer = Answer{.table = noTable()}, .statements = statementsOf(question)}
    {
    }

    QCoro::Task<Run> run()
    {
        if (const Result<> done = co_await askAll(); !done)
            m_run.answer = std::unexpected(done.error());
        m_run.live = m_run.answer.has_value();
        co_return m_run;
    }

private:
    QCoro::Task<Result<>> askAll()
    {
        const QList<Statement> &statements = m_run.statements;
        if (m_run.question.gap)
            co_return std::unexpected(*m_run.question.gap);
        if (statements.isEmpty())
            co_return fail(tr("The text holds no statement."), tr("Write one outside the comments."));
        if (statements.size() > 1 || statements.first().kind != Kind::Reads || !statements.first().variables.isEmpty())
            LINEUP_CO_TRY(co_await m_channel.reserve());
        for (qsizetype index = 0; index < statements.size(); ++index) {
            Result<Outcome> outcome = co_await askOne(index);
            if (!outcome)
                co_return std::unexpected(placed(outcome.error(), statements[index]));
            m_run.outcomes << *std::move(outcome);
        }
        co_return {};
    }

    // A program's interpreter counts lines itself, so it is given those before the statement as empty ones.
    [[nodiscard]] qsizetype paddingOf(const Statement &statement) const
    {
        return m_channel.dialect().division == Dialect::Division::Lines ? statement.line - 1 : 0;
    }

    QCoro::Task<Result<Answer>> send(qsizetype index)
    {
        const Statement &statement = m_run.statements.at(index);
        QueryOptions options{.timeout = m_policy.timeout, .maxRows = m_policy.maxRows};
        options.onlyReads = statement.kind == Kind::Reads && m_channel.dialect().isSql;
        if (m_policy.timeout > 0ms)
            options.timeout =
                std::max(1ms, options.timeout - std::chrono::milliseconds(qint64(1000 * m_run.answer->totalSeconds)));
        Result<Answer> answer = co_await m_channel.ask(QString(paddingOf(statement), u'\n') + statement.text, options);
        if (index > 0 && !answer && answer.error().kind == Error::Kind::TimedOut)
            answer.error().cause =
                tr("The script was stopped after %1 s.").arg(double(m_policy.timeout.count()) / 1000);
        if (index > 0 && answer && answer->firstAfterRestore)
            co_return fail(tr("The instance was restored within the script. %1").arg(answer->notice).trimmed(),
                           tr("Reset it, and run the script again."));
        co_return answer;
    }

    void addToAnswer(const Answer &answer, const Outcome &outcome)
    {
        Answer &whole = *m_run.answer;
        if (m_run.outcomes.isEmpty()) {
            whole = answer;
            whole.table = noTable();
            m_run.version = answer.version;
        } else {
            whole.seconds += answer.seconds;
            whole.totalSeconds += answer.totalSeconds;
            whole.raw += answer.raw;
            whole.notice = (whole.notice + u' ' + answer.notice).trimmed();
        }
        if (outcome.rows)
            whole.table = outcome.rows;
    }

    // Whether the statement's effect is left to be read after the next one.
    bool defers(qsizetype index)
    {
        const Statement &statement = m_run.statements.at(index);
        if (index + 1 == m_run.statements.size())
            return false;
        const Statement &next = m_run.statements.at(index + 1);
        if (!statement.onlyAppends || !next.onlyAppends || next.tables.first().name != statement.tables.first().name) {
            m_appends = m_appendsRead = 0;
        } else if (++m_appends; m_appends > appendsJudgedAlone && m_appends < m_appendsRead * 11 / 10) {
            return true;
        }
        m_appendsRead = m_appends;
        return next.looksBack || m_policy.effects == Policy::Effects::AtEnd;
    }

    QCoro::Task<Result<>> observe(qsizetype index, bool pristine, Outcome *outcome)
    {
        Statement statement = m_run.statements.at(index);
        // Of a language that has no patterns for writes, all that is known is that this gave no result.
        const Dialect &dialect = m_channel.dialect();
        if (!dialect.isSql && dialect.writes.isEmpty() && dialect.binds.isEmpty() && !outcome->rows) {
            statement.kind = Kind::Writes;
            statement.reach = Statement::Reach::All;
        }
        if (m_policy.effects == Policy::Effects::Never) {
            if (statement.kind == Kind::Writes)
                outcome->unseen = tr("ran alone, so its changes were not read");
            co_return {};
        }
        LINEUP_CO_TRY(co_await m_effects.add(statement, pristine));
        if (!defers(index))
            co_return co_await m_effects.read(outcome);
        outcome->deferred = m_effects.hasWrites();
        co_return {};
    }

    // A program that ends without a value has only its tables and frames to show.
    QCoro::Task<Result<>> requireValue(Outcome *last)
    {
        const Statement &statement = m_run.statements.last();
        if (m_channel.dialect().isSql || last->rows || !statement.givesResult || !last->unseen.isEmpty())
            co_return {};
        if (last->printed) {
            last->unseen = tr("gave no value, and what it prints is not compared; end the script with an expression");
            co_return {};
        }
        QStringList variables;
        for (const Statement &each : std::as_const(m_run.statements))
            variables += each.variables;
        variables.removeDuplicates();
        variables.removeIf(
            [&](const QString &name) { return std::ranges::contains(last->tables, name, &TableImage::name); });
        if (m_policy.effects != Policy::Effects::Never && !m_run.changedTables() && !last->hasEffect()) {
            const Result<QList<TableImage>> frames = co_await m_effects.imagesOf(variables);
            LINEUP_CO_TRY(frames);
            std::ranges::remove_copy_if(*frames, std::back_inserter(last->tables), &TableImage::isAbsent);
        }
        const bool shown =
            last->hasEffect() || m_run.changedTables() ||
            std::ranges::any_of(m_run.outcomes, [](const Outcome &each) { return each.rows != nullptr; });
        if (!shown)
            last->unseen = tr("gave no value; end the script with an expression");
        co_return {};
    }

    QCoro::Task<Result<Outcome>> askOne(qsizetype index)
    {
        const Result<Answer> answer = co_await send(index);
        LINEUP_CO_TRY(answer);
        const Statement &statement = m_run.statements.at(index);
        Outcome outcome = outcomeOf(statement, *answer, m_channel.dialect());
        addToAnswer(*answer, outcome);
        LINEUP_CO_TRY(co_await observe(index, answer->pristine, &outcome));
        if (index + 1 == m_run.statements.size())
            LINEUP_CO_TRY(co_await requireValue(&outcome));
        // Once a later statement has changed the data, it is too late to ask again.
        if (m_policy.settle && index < m_lastChange && !m_run.statements.at(index + 1).looksBack &&
            mayBeOpen(m_run.question, statement, outcome))
            LINEUP_CO_TRY(co_await addWitness(&m_channel, m_run.question, statement, m_policy.compare, &outcome));
        co_return outcome;
    }

    Error placed(Error error, const Statement &statement)
    {
        if (error.kind != Error::Kind::Engine && error.kind != Error::Kind::TimedOut && m_run.outcomes.isEmpty())
            return error;
        const Dialect &dialect = m_channel.dialect();
        const qsizetype padding = paddingOf(statement);
        if (error.kind == Error::Kind::Engine) {
            for (const Span &place : errorPlaces(dialect, QString(padding, u'\n') + statement.text, error.cause)) {
                if (const qsizetype shift = statement.span.begin - padding; place.begin >= padding)
                    m_run.errorPlaces << Span{place.begin + shift, place.end + shift};
            }
            error.cause = withLinesShifted(dialect, error.cause, statement.line - 1 - int(padding));
        }
        const bool exact = !m_run.errorPlaces.isEmpty() || !statement.text.contains(u'\n');
        error.line =
            m_run.errorPlaces.isEmpty()
                ? statement.line
                : int(QStringView(m_run.question.text).first(m_run.errorPlaces.first().begin).count(u'\n')) + 1;
        if (m_run.statements.size() > 1 || statement.line - padding > 1)
            error.cause = (exact ? tr("Line %1: %2") : tr("In the statement at line %1: %2"))
                              .arg(QString::number(error.line), error.cause);
        if (m_run.errorPlaces.isEmpty() && m_run.statements.size() > 1 && error.kind == Error::Kind::Engine)
            m_run.errorPlaces << statement.span;
        return error;
    }

    Policy m_policy;
    Channel m_channel;
    Effects m_effects;
    Run m_run;
    qsizetype m_lastChange = lastChange(m_run);
    qsizetype m_appends = 0;
    qsizetype m_appendsRead = 0;
};

} // namespace

QCoro::Task<Run> ask(Client *client, Question question, Policy policy, Request request)
{
    Asking asking(client, question, policy, std::move(request));
    co_return co_await asking.run();
}

QCoro::Task<Result<bool>> mayChange(Client *client, Question question, Policy policy, Request request)
{
    Channel channel(client, question, policy, request);
    if (!channel.dialect().binds.isEmpty()) // A built-in dataset lists its tables once it is made.
        LINEUP_CO_TRY(co_await client->prepare(question.target, request));
    Effects effects(&channel);
    const Dialect &dialect = channel.dialect();
    bool leavesTransaction = false;
    for (const Statement &statement : statementsOf(question)) {
        if (statement.kind == Kind::Brackets)
            leavesTransaction = statement.reach == Statement::Reach::Named;
        if (statement.kind == Kind::Writes || statement.kind == Kind::Defines)
            co_return true;
        LINEUP_CO_TRY(co_await effects.add(statement, false));
    }
    if (leavesTransaction ||
        (!question.sample && !dialect.isSql && dialect.writes.isEmpty() && dialect.binds.isEmpty()))
        co_return true;
    co_return co_await effects.reachesTables();
}

QCoro::Task<Result<QString>> planOf(Client *client, Question question, Policy policy, Request request)
{
    op::Plan plan{question.target, question.text, policy.timeout};
    if (question.system()->dialect.isSql) {
        QList<Statement> statements = statementsOf(question);
        statements.removeIf([](const Statement &statement) {
            return statement.kind != Statement::Kind::Reads && statement.kind != Statement::Kind::Writes;
        });
        if (statements.isEmpty())
            co_return QString();
        plan.text = statements.last().text;
    }
    co_return co_await client->plan(plan, request);
}

} // namespace lineup
