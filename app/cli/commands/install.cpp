#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/client/hosts.h"
#include "core/client/portable.h"

namespace lineup::cli {
namespace {

class InstallCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        return app.add_subcommand("install", "Put the portable bundle in your home on a --host");
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        LINEUP_CO_TRY(co_await context.client->hosts().install({}, context.stop));
        const QString folder = u"~/"_s + portable::folder;
        printOutcome(context.json,
                     tr("Lineup is in %1 on %2. `lineup doctor --host %2` checks what else it needs there.")
                         .arg(folder, context.host),
                     {{u"host"_s, context.host}, {u"folder"_s, folder}});
        co_return Exit::Success;
    }
};

} // namespace

std::unique_ptr<Command> installCommand()
{
    return std::make_unique<InstallCommand>();
}

} // namespace lineup::cli
