#include "app/cli/importoptions.h"

namespace lineup::cli {

void declareImportOptions(CLI::App *command, QJsonObject &options)
{
    const std::string group = "Reading data files";
    const auto text = [&](const std::string &name, const std::string &help) {
        const auto take = [&options, name](const std::string &value) {
            options[QString::fromStdString(name)] = QString::fromStdString(value);
        };
        command->add_option_function<std::string>("--" + name, take, help)->group(group);
    };
    text("delimiter", "The character between fields");
    text("decimal", "The decimal separator: . or ,");
    text("date-format", "How dates are spelled, such as %d/%m/%Y");
    text("timestamp-format", "How timestamps are spelled, such as '%d/%m/%Y %H:%M'");
    text("encoding", "The files' encoding, if not UTF-8");
    text("null", "The text that stands for NULL");
    const auto takeSkip = [&options](int lines) { options[u"skip"] = lines; };
    command->add_option_function<int>("--skip", takeSkip, "How many lines stand above the header")
        ->check(CLI::NonNegativeNumber)
        ->group(group);
    const auto takeNoHeader = [&options] { options[u"no-header"] = true; };
    command->add_flag_callback("--no-header", takeNoHeader, "The first line holds data")->group(group);
    const auto takeTypes = [&options](const std::vector<std::string> &types) {
        QJsonArray array;
        for (const std::string &type : types)
            array.append(QString::fromStdString(type));
        options[u"type"] = array;
    };
    command->add_option_function<std::vector<std::string>>("--type", takeTypes, "Set a column's type")
        ->type_name("COLUMN=TYPE")
        ->allow_extra_args(false)
        ->group(group);
}

} // namespace lineup::cli
