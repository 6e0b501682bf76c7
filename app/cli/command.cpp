#include "app/cli/command.h"

namespace lineup::cli {

Result<> needWorkspace(const Context &context)
{
    if (!context.workspace.isEmpty())
        return {};
    return fail(tr("Without a workspace, each command starts pristine and keeps nothing."),
                tr("Add --workspace NAME."));
}

CLI::Option *addText(CLI::App *command, const std::string &name, QString &value, const std::string &help)
{
    return command->add_option_function<std::string>(
        name, [&value](const std::string &text) { value = QString::fromStdString(text); }, help);
}

CLI::Option *addTexts(CLI::App *command, const std::string &name, QStringList &values, const std::string &help)
{
    return command->add_option_function<std::vector<std::string>>(
        name,
        [&values](const std::vector<std::string> &texts) {
            for (const std::string &text : texts)
                values << QString::fromStdString(text);
        },
        help);
}

} // namespace lineup::cli
