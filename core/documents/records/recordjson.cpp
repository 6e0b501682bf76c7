// A record as docs/formats.md describes it.

#include "core/documents/records/record.h"
#include "core/model/table/resultfile.h"

#include <QBuffer>

namespace lineup {
namespace {

QJsonArray fromOne(const QList<int> &columns)
{
    QJsonArray numbers;
    for (const int column : columns)
        numbers.append(column + 1);
    return numbers;
}

QJsonObject rulesToJson(const Record &record)
{
    const CompareOptions &compare = record.options.compare;
    return {{u"order_by"_s, fromOne(compare.orderBy)},
            {u"limited"_s, compare.limited},
            {u"offset"_s, compare.offset},
            {u"key"_s, fromOne(compare.key)},
            {u"ignore_column"_s, QJsonArray::fromStringList(compare.ignoredColumns)},
            {u"strict"_s, compare.strict},
            {u"rel_tolerance"_s, compare.tolerance.relative ? *compare.tolerance.relative : QJsonValue()},
            {u"abs_tolerance"_s, compare.tolerance.absolute},
            {u"baseline"_s, record.options.baseline ? *record.options.baseline + 1 : QJsonValue()},
            {u"settle"_s, record.settled}};
}

QJsonObject paneToJson(const RecordedPane &pane)
{
    const Question &question = pane.question;
    QJsonObject json{{u"system"_s, question.target.system},
                     {u"label"_s, question.label},
                     {u"language"_s, question.language},
                     {u"text"_s, question.text},
                     {u"ran_at_once"_s, pane.alongside}};
    if (const std::optional<Sample> &sample = question.sample) {
        json[u"sample"] = QJsonObject{{u"id"_s, sample->id},
                                      {u"title"_s, sample->title},
                                      {u"order_by"_s, fromOne(sample->orderBy)},
                                      {u"limit"_s, sample->limit ? *sample->limit : QJsonValue()},
                                      {u"offset"_s, sample->offset}};
    }
    if (pane.answer && !*pane.answer)
        json[u"error"] = pane.answer->error().toJson();
    return json;
}

Result<TablePtr> firstRows(const TablePtr &table, qint64 maxBytes)
{
    if (table->byteSize() <= maxBytes)
        return table;
    TableBuilder builder(table->columns());
    for (qint64 row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            maxBytes -= std::ssize(table->cell(row, column).text) + 4;
        if (maxBytes < 0)
            break;
        for (int column = 0; column < table->columnCount(); ++column)
            builder.add(table->cell(row, column));
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish(table->truncated() || builder.rowCount() < table->rowCount());
}

QByteArray unclosed(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

// Reads values of the types that they must have, and keeps the first fault. Null stands for an absent key.
class Fields
{
public:
    [[nodiscard]] const Result<> &status() const { return m_status; }

    void check(bool holds, QStringView key)
    {
        if (!holds && m_status)
            m_status = fail(tr("\"%1\" is missing or wrong").arg(key));
    }

    QJsonValue optional(const QJsonValue &object, QStringView key, QJsonValue::Type type)
    {
        const QJsonValue value = object[key];
        check(value.type() == type || value.isNull() || value.isUndefined(), key);
        return value;
    }

    QString text(const QJsonValue &object, QStringView key)
    {
        return optional(object, key, QJsonValue::String).toString();
    }

    bool flag(const QJsonValue &object, QStringView key) { return optional(object, key, QJsonValue::Bool).toBool(); }

    std::optional<double> number(const QJsonValue &object, QStringView key)
    {
        const QJsonValue value = optional(object, key, QJsonValue::Double);
        check(value.toDouble() >= 0 && value.toDouble() < 1e18, key);
        return value.isDouble() && m_status ? std::optional(value.toDouble()) : std::nullopt;
    }

    QList<int> columns(const QJsonValue &object, QStringView key)
    {
        QList<int> columns;
        for (const QJsonArray numbers = optional(object, key, QJsonValue::Array).toArray();
             const QJsonValue &number : numbers) {
            check(number.toInt() >= 1 && number.toInt() <= maxResultColumns, key);
            columns.append(std::max(number.toInt(), 1) - 1);
        }
        return columns;
    }

private:
    Result<> m_status;
};

Result<Answer> answerFromJson(const QJsonValue &json, Fields &fields)
{
    const Result<ResultFile> file =
        parseResult(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact), tr("its result"));
    LINEUP_TRY(file);
    return Answer{.table = file->table,
                  .seconds = fields.number(json, u"seconds").value_or(0),
                  .totalSeconds = fields.number(json, u"total_seconds").value_or(0),
                  .version = fields.text(json, u"version"),
                  .emulated = fields.flag(json, u"emulated"),
                  .firstAfterRestore = fields.flag(json, u"first_after_restore"),
                  .raw = fields.text(json, u"raw"),
                  .host = fields.text(json, u"host")};
}

Result<RecordedPane> paneFromJson(const QJsonValue &json)
{
    Fields fields;
    RecordedPane pane{.question = {.target = {.system = fields.text(json, u"system")},
                                   .label = fields.text(json, u"label"),
                                   .language = fields.text(json, u"language"),
                                   .text = fields.text(json, u"text")},
                      .alongside = fields.flag(json, u"ran_at_once")};
    fields.check(Catalog::isId(pane.question.target.system), u"system");
    fields.check(!pane.question.label.isEmpty(), u"label");
    fields.check(!pane.question.language.isEmpty(), u"language");
    fields.check(json[u"text"].isString(), u"text");
    if (const QJsonValue sample = fields.optional(json, u"sample", QJsonValue::Object); sample.isObject()) {
        pane.question.sample = Sample{.id = fields.text(sample, u"id"),
                                      .title = fields.text(sample, u"title"),
                                      .orderBy = fields.columns(sample, u"order_by"),
                                      .limit = fields.number(sample, u"limit"),
                                      .offset = qint64(fields.number(sample, u"offset").value_or(0))};
    }
    if (const QJsonValue error = fields.optional(json, u"error", QJsonValue::Object); error.isObject())
        pane.answer.emplace(std::unexpect, Error::fromJson(error.toObject()));
    if (const QJsonValue result = fields.optional(json, u"result", QJsonValue::Object); result.isObject()) {
        const Result<Answer> answer = answerFromJson(result, fields);
        if (!answer) // its place would be one in the copy that was parsed
            return fail(tr("in its result, %1").arg(answer.error().cause.section(u": "_s, 1).chopped(1)));
        pane.answer = answer;
    }
    LINEUP_TRY(fields.status());
    return pane;
}

void readRules(const QJsonValue &json, Record &record, Fields &fields)
{
    record.options.compare = {
        .orderBy = fields.columns(json, u"order_by"),
        .limited = fields.flag(json, u"limited"),
        .offset = fields.flag(json, u"offset"),
        .key = fields.columns(json, u"key"),
        .strict = fields.flag(json, u"strict"),
        .tolerance = {fields.number(json, u"rel_tolerance"), fields.number(json, u"abs_tolerance").value_or(0)},
        .ignoredColumns = fields.optional(json, u"ignore_column", QJsonValue::Array).toVariant().toStringList()};
    fields.check(record.options.compare.tolerance.check().has_value(), u"rel_tolerance");
    record.settled = fields.flag(json, u"settle");
    if (const std::optional<double> baseline = fields.number(json, u"baseline")) {
        fields.check(*baseline >= 1 && *baseline <= double(record.runs().size()), u"baseline");
        record.options.baseline = int(std::min<double>(*baseline, Record::maxPanes)) - 1;
    }
}

} // namespace

QJsonObject answerDetails(const Answer &answer)
{
    QJsonObject details{{u"seconds"_s, answer.seconds},
                        {u"total_seconds"_s, answer.totalSeconds},
                        {u"version"_s, answer.version},
                        {u"emulated"_s, answer.emulated},
                        {u"first_after_restore"_s, answer.firstAfterRestore}};
    if (!answer.raw.isEmpty())
        details[u"raw"] = answer.raw;
    if (!answer.host.isEmpty())
        details[u"host"] = answer.host;
    return details;
}

Result<QByteArray> recordToJson(const Record &record, qint64 maxBytes)
{
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    out.write(unclosed({{u"caption"_s, record.caption},
                        {u"time"_s, record.time.toUTC().toString(Qt::ISODate)},
                        {u"dataset"_s, record.dataset},
                        {u"rules"_s, rulesToJson(record)},
                        {u"verdict"_s, record.verdict ? verdictName(*record.verdict) : QJsonValue()},
                        {u"rules_used"_s, QJsonArray::fromStringList(record.rulesUsed)},
                        {u"summary"_s, record.summary}}) +
              ",\"panes\":[");
    for (const RecordedPane &pane : record.panes) {
        out.write((&pane == record.panes.data() ? "\n" : ",\n") + unclosed(paneToJson(pane)));
        if (pane.answer && *pane.answer) {
            Answer answer = **pane.answer;
            answer.raw.truncate(maxBytes);
            const Result<TablePtr> table = firstRows(answer.table, maxBytes);
            LINEUP_TRY(table);
            out.write(",\n\"result\":");
            LINEUP_TRY(writeResult(out, **table, answerDetails(answer)));
        }
        out.write("}");
    }
    out.write("]}");
    return out.data();
}

Result<Record> recordFromJson(const QJsonValue &json)
{
    Fields fields;
    Record record{.caption = fields.text(json, u"caption"),
                  .time = QDateTime::fromString(fields.text(json, u"time"), Qt::ISODate),
                  .dataset = fields.text(json, u"dataset"),
                  .rulesUsed = fields.optional(json, u"rules_used", QJsonValue::Array).toVariant().toStringList(),
                  .summary = fields.text(json, u"summary")};
    const QString verdict = fields.text(json, u"verdict");
    record.verdict = verdictNamed(verdict);
    fields.check(record.verdict || verdict.isEmpty(), u"verdict");
    const QJsonArray panes = json[u"panes"].toArray();
    fields.check(!panes.isEmpty() && panes.size() <= Record::maxPanes, u"panes");
    LINEUP_TRY(fields.status());

    QHash<QString, int> seen;
    for (const QJsonValue &entry : panes) {
        Result<RecordedPane> pane = paneFromJson(entry);
        if (!pane)
            return fail(tr("pane %1: %2").arg(QString::number(record.panes.size() + 1), pane.error().cause));
        Target &target = pane->question.target;
        target.dataset = record.dataset;
        if (const int earlier = seen[target.system]++; earlier > 0)
            target.slot = u"copy%1"_s.arg(earlier);
        record.panes.append(*pane);
    }
    readRules(fields.optional(json, u"rules", QJsonValue::Object), record, fields);
    LINEUP_TRY(fields.status());
    return record;
}

} // namespace lineup
