#include "core/workbench/systemfacts.h"

#include "core/run/shipped.h"

namespace lineup {
namespace {

QStringList dialectFacts(const System &system)
{
    const Dialect &dialect = system.dialect;
    QStringList facts{dialect.division == Dialect::Division::Semicolons ? tr("A semicolon ends a statement.")
                      : dialect.division == Dialect::Division::Lines
                          ? tr("A script is a program, and its result is the value of its last line.")
                          : tr("A script is sent to the engine whole.")};
    const auto add = [&](bool holds, const QString &fact) {
        if (holds)
            facts << fact;
    };
    add(dialect.isSql, dialect.backtickNames ? tr("A name is quoted with backticks: `my column`.")
                                             : tr("A name is quoted with double quotes: \"my column\"."));
    add(dialect.bracketNames, tr("Square brackets quote a name too: [my column]."));
    add(dialect.isSql, dialect.backslashEscapes ? tr("In a string, a backslash begins an escape.")
                                                : tr("In a string, a backslash stands for itself."));
    add(dialect.isSql && !dialect.limitClause.isEmpty(),
        tr("The first ten rows are asked for with %1.").arg(QString(dialect.limitClause).replace(u"{}"_s, u"10"_s)));
    add(dialect.hashComments, tr("A comment can begin with #."));
    add(dialect.slashComments, tr("A comment begins with //."));
    add(dialect.spacedDashes, tr("Two dashes begin a comment only if a space follows them."));
    add(dialect.nestedComments, tr("Comments between /* and */ can be nested."));
    add(dialect.executableComments, tr("A comment that begins with /*! is run."));
    add(dialect.schemaless, tr("Results have no fixed columns, so Lineup flattens them into a table."));
    add(!dialect.reservedWords.isEmpty(),
        tr("Besides the usual words, these must be quoted as names: %1.").arg(dialect.reservedWords.join(u", "_s)));
    add(dialect.isSql, dialect.sqlglot.isEmpty() ? tr("Lineup cannot translate queries from or into this dialect.")
                                                 : tr("Lineup can translate queries from and into this dialect."));
    add(!system.extension.isEmpty(), tr("Its script files end in .%1.").arg(system.extension));
    return facts;
}

QStringList sampleFacts(const QHash<QString, QString> &reasons, const Catalog &catalog)
{
    QStringList facts;
    for (const Sample &sample : catalog.samples()) {
        if (reasons.contains(sample.id))
            facts << u"%1: %2"_s.arg(sample.id, reasons[sample.id]);
    }
    return facts;
}

} // namespace

QList<FactGroup> factsOf(const System &system, const Catalog &catalog)
{
    QStringList about{tr("You ask it in %1, and its id on the command line is %2.").arg(system.languageName, system.id),
                      tr("Its licence is %1.").arg(system.licence)};
    if (!system.notice.isEmpty())
        about << system.notice;
    if (system.datedVersion() != system.version)
        about << tr("This is an old release, from %1.").arg(system.released);
    if (!system.homepage.isEmpty())
        about << tr("Its own manual is at %1").arg(system.homepage);
    const QString settings = shippedSettings(system);
    QList<FactGroup> groups{
        {tr("The system"), about},
        {tr("Settings that change answers"),
         {settings.isEmpty() ? tr("Its manifest names none.") : tr("It runs as it is shipped: %1.").arg(settings)}},
        {tr("Dialect"), dialectFacts(system)},
        {tr("Samples that it answers differently"), sampleFacts(system.deviations, catalog)},
        {tr("Samples that it lacks"), sampleFacts(system.missingSamples, catalog)}};
    groups.removeIf([](const FactGroup &group) { return group.facts.isEmpty(); });
    return groups;
}

} // namespace lineup
