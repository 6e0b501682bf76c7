#include "app/cli/manual.h"

#include "core/base/error.h"

namespace lineup::cli {
namespace {

using Visitor = std::function<void(const CLI::App &command, const QString &words)>;

void visitCommands(const CLI::App &parent, const QString &words, const Visitor &visitor)
{
    for (const CLI::App *command : parent.get_subcommands({})) {
        const QString path = (words + u' ' + QString::fromStdString(command->get_name())).trimmed();
        visitor(*command, path);
        visitCommands(*command, path, visitor);
    }
}

QString roff(const std::string &text)
{
    return uR"(\&)"_s + QString::fromStdString(text).replace(u'\\', uR"(\e)"_s).replace(u'-', uR"(\-)"_s).simplified();
}

QString optionsIn(const CLI::App &command, bool common)
{
    QString text;
    for (const CLI::Option *option : command.get_options()) {
        const std::string &group = option->get_group();
        const bool isCommon = command.get_parent() && command.get_parent()->get_option_no_throw(option->get_name());
        if (group.empty() || (isCommon && !common && !option->get_positional()))
            continue;
        const bool takesValue = option->get_expected_min() > 0 && !option->get_positional();
        const std::string type = option->get_type_name();
        text += u".TP\n\\fB%1\\fR %2\n%3\n"_s.arg(roff(option->get_name()),
                                                  takesValue ? roff(type.substr(0, type.find(':'))) : QString(),
                                                  roff(option->get_description()));
    }
    return text;
}

QString wordsAfter(const CLI::App &command)
{
    QStringList words;
    for (const CLI::App *nested : command.get_subcommands({}))
        words << QString::fromStdString(nested->get_name());
    for (const CLI::Option *option : command.get_options()) {
        if (!option->get_group().empty() && !option->get_lnames().empty())
            words << u"--"_s + QString::fromStdString(option->get_lnames().front());
    }
    return words.join(u' ');
}

} // namespace

std::string manPage(const CLI::App &program, const std::string &version)
{
    QString page = uR"(.TH LINEUP 1 "" "Lineup %1"
.nh
.ad l
.SH NAME
lineup \- ask many database systems one question
.SH SYNOPSIS
.B lineup
.I COMMAND
[\fIOPTIONS\fR]
.SH DESCRIPTION
%2
.SH COMMON OPTIONS
%3.SH COMMANDS
)"_s.arg(QString::fromStdString(version), roff(program.get_description()), optionsIn(program, true));
    visitCommands(program, {}, [&page](const CLI::App &command, const QString &words) {
        page += u".SS lineup %1\n%2\n%3"_s.arg(roff(words.toStdString()), roff(command.get_description()),
                                               optionsIn(command, false));
    });
    return (page + u".SH EXIT STATUS\n%1\n.SH SEE ALSO\n.BR lineup\\-gui (1),\n/usr/share/doc/lineup/\n"_s.arg(
                       roff(program.get_footer())))
        .toStdString();
}

std::string bashCompletion(const CLI::App &program)
{
    QString cases; // A nested command comes before its parent, whose pattern also fits it.
    visitCommands(program, {}, [&cases](const CLI::App &command, const QString &words) {
        cases.prepend(u"    '%1 '*) words='%2' ;;\n"_s.arg(words, wordsAfter(command)));
    });
    return uR"sh(_lineup() {
    local words now=${COMP_WORDS[COMP_CWORD]} done=
    case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
%1    *) words='%2' ;;
    esac
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --systems | query | prepare | check | reset | forward | copy)
        [[ $now != *,* ]] || done=${now%,*},
        words=$("$1" systems --json 2>/dev/null | sed -n 's/.*"id": "\([a-z0-9._-]*\)".*/\1/p')
        ;;
    --sample) words=$("$1" samples --json 2>/dev/null | sed -n 's/.*"id": "\([a-z0-9._-]*\)".*/\1/p') ;;
    *) [[ $now == -* ]] || words=${words%%--*} ;;
    esac
    mapfile -t COMPREPLY < <(compgen -P "$done" -W "$words" -- "${now#"$done"}")
}
complete -o default -F _lineup lineup
)sh"_s.arg(cases, wordsAfter(program))
        .toStdString();
}

} // namespace lineup::cli
