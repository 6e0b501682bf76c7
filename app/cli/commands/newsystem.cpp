#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/model/catalog/scaffold.h"

namespace lineup::cli {
namespace {

class NewSystemCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("new-system", "Write the folder of a system of your own, ready to run");
        addText(command, "ID", m_id, "The new system's id")->required();
        CLI::Option *family = addText(command, "--family", m_family,
                                      "Start from a working example: dbapi, arrow-sql, jdbc, postgres,\n"
                                      "postgres-protocol, mysql, spark, dataframe, r, mongodb, http or command-line")
                                  ->type_name("FAMILY");
        CLI::Option *parent = addText(command, "--extends", m_parent, "Share the recipe and adapter of this system")
                                  ->type_name("SYSTEM")
                                  ->excludes(family);
        addText(command, "--pin", m_version, "With --extends: the version to install")
            ->type_name("VERSION")
            ->needs(parent);
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        if (m_family.isEmpty() && m_parent.isEmpty())
            co_return fail(tr("A new system needs something to start from."), tr("Add --family or --extends."));
        const Result<Catalog> catalog = Catalog::load();
        LINEUP_CO_TRY(catalog);
        const Result<QString> folder = m_parent.isEmpty() ? scaffold::fromFamily(*catalog, m_id, m_family)
                                                          : scaffold::fromSystem(*catalog, m_id, m_parent, m_version);
        LINEUP_CO_TRY(folder);
        if (context.json)
            printJson(QJsonObject{{u"id"_s, m_id}, {u"folder"_s, *folder}});
        else
            print(
                tr("Wrote %1\nIt runs as it is. After each change, test it with: lineup check %2").arg(*folder, m_id));
        co_return Exit::Success;
    }

private:
    QString m_id;
    QString m_family;
    QString m_parent;
    QString m_version;
};

} // namespace

std::unique_ptr<Command> newSystemCommand()
{
    return std::make_unique<NewSystemCommand>();
}

} // namespace lineup::cli
