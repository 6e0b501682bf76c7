#include "app/cli/importoptions.h"

namespace lineup::cli {
namespace {

void declare(CLI::App *command, QJsonObject &options, const std::string &prefix, const std::string &group)
{
    const auto text = [&](const std::string &name, const std::string &help) {
        const auto take = [&options, name](const std::string &value) {
            options[QString::fromStdString(name)] = QString::fromStdString(value);
        };
        command->add_option_function<std::string>(prefix + name, take, help)->group(group);
    };
    text("delimiter", "The character between fields");
    text("decimal", "The decimal separator: . or ,");
    text("date-format", "How dates are spelled, such as %d/%m/%Y");
    text("timestamp-format", "How timestamps are spelled, such as '%d/%m/%Y %H:%M'");
    text("encoding", "The files' encoding, if not UTF-8 and without a byte-order mark");
    text("null", "The text that stands for NULL");
    const auto takeSkip = [&options](int lines) { options[u"skip"] = lines; };
    command->add_option_function<int>(prefix + "skip", takeSkip, "How many lines stand above the header")
        ->check(CLI::NonNegativeNumber)
        ->group(group);
    const auto takeNoHeader = [&options] { options[u"no-header"] = true; };
    command->add_flag_callback(prefix + "no-header", takeNoHeader, "The first line holds data")->group(group);
    const auto takeTypes = [&options](const std::vector<std::string> &types) {
        QJsonArray array;
        for (const std::string &type : types)
            array.append(QString::fromStdString(type));
        options[u"type"] = array;
    };
    command->add_option_function<std::vector<std::string>>(prefix + "type", takeTypes, "Set a column's type")
        ->type_name("COLUMN=TYPE")
        ->allow_extra_args(false)
        ->group(group);
}

} // namespace

void declareImportOptions(CLI::App *command, QJsonObject &options)
{
    declare(command, options, "--", "Reading data files");
}

void declareImportOptionsOfSide(CLI::App *command, QJsonObject &options, const std::string &side)
{
    declare(command, options, "--" + side + '-', {});
}

QJsonObject importOptionsOfSide(QJsonObject shared, const QJsonObject &own)
{
    QJsonArray types = shared[u"type"].toArray();
    for (const QJsonArray added = own[u"type"].toArray(); const QJsonValue &type : added)
        types.append(type);
    for (const QString &name : own.keys())
        shared[name] = own[name];
    shared[u"type"] = types;
    return shared;
}

} // namespace lineup::cli
