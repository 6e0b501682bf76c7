#include "core/run/outcome.h"

#include "core/run/script.h"

namespace lineup {

TablePtr noTable()
{
    static const TablePtr none = TableBuilder({}).finish().value();
    return none;
}

Run withOutcomes(Run run)
{
    if (!run.statements.isEmpty())
        return run;
    run.statements = statementsOf(run.question);
    if (!run.answer)
        return run;
    run.version = run.answer->version;
    if (run.statements.isEmpty())
        run.statements.emplaceBack();
    for (const Statement &statement : std::as_const(run.statements)) {
        const bool tells = statement.givesResult || statement.kind == Statement::Kind::Writes;
        run.outcomes << Outcome{.unrecorded = tells};
    }
    const Statement &statement = run.statements.last();
    Outcome &last = run.outcomes.last();
    last = outcomeOf(statement, *run.answer, run.question.system()->dialect);
    last.unrecorded = statement.kind == Statement::Kind::Writes || (statement.givesResult && !last.rows);
    return run;
}

} // namespace lineup
