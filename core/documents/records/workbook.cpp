#include "core/documents/records/workbook.h"

#include <QCryptographicHash>
#include <QSaveFile>

namespace lineup {
namespace {

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

Result<QByteArray> readBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()), tr("Check the path."));
    QByteArray bytes;
    while (std::max(file.size(), bytes.size()) <= Workbook::maxFileBytes) {
        const QByteArray more = file.read(1 << 20);
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    return fail(tr("%1 is larger than a workbook can be, which is %2 MiB.")
                    .arg(path, QString::number(Workbook::maxFileBytes >> 20)),
                tr("Check that it is the right file."));
}

std::unexpected<Error> damaged(const QString &path, const QString &fault)
{
    return fail(tr("%1 is damaged, and is left as it is: %2.").arg(path, fault),
                tr("Correct it in a text editor, as JSON in UTF-8, or get it again from where it came."));
}

} // namespace

Result<Workbook> Workbook::read(const QString &path)
{
    const Result<QByteArray> bytes = readBytes(path);
    LINEUP_TRY(bytes);
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(*bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes->contains("\"workbook\"")) {
        const qsizetype line = QByteArrayView(*bytes).left(error.offset).count('\n') + 1;
        return damaged(path, tr("line %1: %2").arg(QString::number(line), error.errorString()));
    }
    if (json[u"kind"] != "workbook"_L1) {
        return fail(tr("%1 is not a workbook.").arg(path),
                    tr("A workbook is JSON in UTF-8, saved by the window or by `lineup compare --save`."));
    }
    if (json[u"format"].toDouble() > format)
        return fail(tr("%1 was saved by a newer Lineup, and is left as it is.").arg(path), tr("Upgrade Lineup."));
    if (json[u"format"].toInt() < 1 || !json[u"steps"].isArray())
        return damaged(path, tr("it lacks \"format\" or \"steps\""));

    Workbook workbook{.path = path, .digest = digestOf(*bytes)};
    for (const QJsonArray steps = json[u"steps"].toArray(); const QJsonValue &entry : steps) {
        const Result<Record> step = recordFromJson(entry);
        if (!step)
            return damaged(path, tr("step %1: %2").arg(QString::number(workbook.steps.size() + 1), step.error().cause));
        workbook.steps.append(*step);
    }
    return workbook;
}

Result<> Workbook::check(const Record &step)
{
    if (step.panes.size() > Record::maxPanes)
        return fail(tr("A step holds at most %1 systems.").arg(Record::maxPanes), tr("Save them as two steps."));
    if (step.panes.isEmpty())
        return fail(tr("There are no panes to save."), tr("Add a system first."));
    for (const Run &run : step.runs()) {
        if (std::ranges::any_of(run.outcomes, [](const Outcome &outcome) {
                return outcome.rows && outcome.rows->byteSize() > maxStepResultBytes;
            })) {
            return fail(tr("The result of %1 is too large for a workbook, which holds %2 MiB of each.")
                            .arg(run.question.label, QString::number(maxStepResultBytes >> 20)),
                        tr("Aggregate it or add a LIMIT, or export the result."));
        }
    }
    return {};
}

Result<> Workbook::write()
{
    QByteArray bytes = R"({"kind":"workbook","format":)" + QByteArray::number(format) + R"(,"steps":[)";
    for (const Record &step : std::as_const(steps)) {
        const Result<QByteArray> json = recordToJson(step, maxFileBytes);
        LINEUP_TRY(json);
        bytes += (&step == steps.constData() ? "\n" : ",\n\n") + *json;
        if (bytes.size() >= maxFileBytes - 8) {
            return fail(tr("%1 was not saved, because a workbook holds at most %2 MiB.")
                            .arg(path, QString::number(maxFileBytes >> 20)),
                        tr("Remove a step with large results."));
        }
    }
    bytes += "\n]}\n";
    if (const Result<QByteArray> held = digest.isEmpty() ? fail({}) : readBytes(path);
        held && digestOf(*held) != digest) {
        return fail(tr("%1 was changed by something else, and is left as it is.").arg(path),
                    tr("Save this workbook under another name, or open that one again."));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit()) {
        return fail(tr("Cannot write %1: %2.").arg(path, file.errorString()),
                    tr("Check that its folder exists, is writable and has space, or save it elsewhere."));
    }
    digest = digestOf(bytes);
    return {};
}

} // namespace lineup
