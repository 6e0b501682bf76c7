#include "core/documents/records/outcomesjson.h"

#include "core/documents/records/fields.h"
#include "core/model/table/resultfile.h"
#include "core/run/comparer.h"

#include <QJsonDocument>

namespace lineup {
namespace {

// Of one pane's tables, the latest first. The others are kept as checksums.
constexpr qint64 maxImageBytes = 1 << 20;

constexpr std::array outcomeFlags{std::pair{"all_tables", &Outcome::allTables},
                                  std::pair{"deferred", &Outcome::deferred}, std::pair{"printed", &Outcome::printed},
                                  std::pair{"unrecorded", &Outcome::unrecorded}};

class Writer
{
public:
    Writer(QIODevice &out, const RecordedPane &pane, qint64 maxBytes) : m_out(out), m_pane(pane), m_budget(maxBytes)
    {
        qint64 room = std::min(maxBytes, maxImageBytes);
        const auto admit = [&](const QList<TableImage> &images) {
            for (const TableImage &image : images) {
                if (image.rows && image.rows->byteSize() <= room) {
                    room -= image.rows->byteSize();
                    m_kept.insert(image.rows.get());
                }
            }
        };
        admit(pane.untouched);
        for (const Outcome &outcome : pane.outcomes | std::views::reverse)
            admit(outcome.tables);
    }

    Result<> write()
    {
        m_out.write(",\n\"statements\":[");
        for (qsizetype index = 0; index < m_pane.statements.size(); ++index) {
            m_out.write(index == 0 ? "\n" : ",\n");
            LINEUP_TRY(writeStatement(index));
        }
        m_out.write("]");
        return writeImages("untouched", m_pane.untouched);
    }

private:
    Result<> writeStatement(qsizetype index)
    {
        const Statement &statement = m_pane.statements[index];
        QJsonObject json{{u"text"_s, statement.text}, {u"line"_s, statement.line}};
        const Outcome outcome = m_pane.outcomes.value(index);
        if (index < m_pane.outcomes.size())
            json[u"seconds"] = outcome.seconds;
        for (const auto &[key, flag] : outcomeFlags) {
            if (outcome.*flag)
                json[QLatin1StringView(key)] = true;
        }
        if (!outcome.unseen.isEmpty())
            json[u"unseen"] = outcome.unseen;
        const bool isLast = *m_pane.answer && outcome.rows == (*m_pane.answer)->table;
        if (isLast)
            json[u"last_result"] = true;
        m_out.write(unclosed(json));
        if (outcome.rows && !isLast) {
            m_out.write(",\"result\":");
            LINEUP_TRY(writeRows(m_out, outcome.rows, m_budget));
        }
        LINEUP_TRY(writeImages("tables", outcome.tables));
        m_out.write("}");
        return {};
    }

    Result<> writeImages(const QByteArray &key, const QList<TableImage> &images)
    {
        for (const TableImage &image : images) {
            m_out.write(&image == images.data() ? ",\n\"" + key + "\":[" : ",\n"_ba);
            QJsonObject json{{u"name"_s, image.name}, {u"temporary"_s, image.temporary}};
            const bool kept = m_kept.contains(image.rows.get());
            if (!image.digest.isEmpty() || (image.rows && !kept && !image.rows->truncated()))
                json[u"checksum"] = image.rows ? digestOf(*image.rows) : image.digest;
            if (!kept && !image.isAbsent())
                json[u"unread"] = image.rows ? tr("the record had no room for its rows") : image.whyUnread;
            m_out.write(unclosed(json));
            if (qint64 unlimited = maxResultBytes; kept) {
                m_out.write(",\"result\":");
                LINEUP_TRY(writeRows(m_out, image.rows, unlimited));
            }
            m_out.write(&image == &images.last() ? "}]" : "}");
        }
        return {};
    }

    QIODevice &m_out;
    const RecordedPane &m_pane;
    qint64 m_budget;
    QSet<const Table *> m_kept;
};

Result<TablePtr> resultIn(const QJsonValue &json, Fields &fields)
{
    const QJsonValue result = fields.optional(json, u"result", QJsonValue::Object);
    return result.isObject() ? readRows(result) : TablePtr();
}

Result<QList<TableImage>> imagesIn(const QJsonValue &json, QStringView key, Fields &fields)
{
    QList<TableImage> images;
    for (const QJsonArray array = fields.optional(json, key, QJsonValue::Array).toArray();
         const QJsonValue &entry : array) {
        const Result<TablePtr> rows = resultIn(entry, fields);
        LINEUP_TRY(rows);
        images << TableImage{fields.text(entry, u"name"), *rows, fields.text(entry, u"unread"),
                             fields.text(entry, u"checksum"), fields.flag(entry, u"temporary")};
    }
    return images;
}

Result<Outcome> outcomeIn(const QJsonValue &json, const Result<Answer> &answer, Fields &fields)
{
    const Result<TablePtr> rows = resultIn(json, fields);
    LINEUP_TRY(rows);
    const Result<QList<TableImage>> tables = imagesIn(json, u"tables", fields);
    LINEUP_TRY(tables);
    Outcome outcome{.seconds = fields.number(json, u"seconds").value_or(0),
                    .rows = fields.flag(json, u"last_result") && answer ? answer->table : *rows,
                    .tables = *tables,
                    .unseen = fields.text(json, u"unseen")};
    for (const auto &[key, flag] : outcomeFlags)
        outcome.*flag = fields.flag(json, QString::fromLatin1(key));
    return outcome;
}

} // namespace

QByteArray unclosed(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

Result<> writeRows(QIODevice &out, const TablePtr &table, qint64 &budget, const QJsonObject &details)
{
    if (table->byteSize() <= budget) {
        budget -= table->byteSize();
        return writeResult(out, *table, details);
    }
    TableBuilder builder(table->columns());
    for (qint64 row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            budget -= std::ssize(table->cell(row, column).text) + 4;
        if (budget < 0)
            break;
        for (int column = 0; column < table->columnCount(); ++column)
            builder.add(table->cell(row, column));
        LINEUP_TRY(builder.endRow());
    }
    const Result<TablePtr> first = builder.finish(table->truncated() || builder.rowCount() < table->rowCount());
    LINEUP_TRY(first);
    return writeResult(out, **first, details);
}

Result<TablePtr> readRows(const QJsonValue &json)
{
    const Result<ResultFile> file =
        parseResult(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact), tr("its result"));
    if (!file) // its place would be one in the copy that was parsed
        return fail(tr("in its result, %1").arg(file.error().cause.section(u": "_s, 1).chopped(1)));
    return file->table;
}

Result<> writeOutcomes(QIODevice &out, const RecordedPane &pane, qint64 maxBytes)
{
    const Outcome only = pane.outcomes.value(0);
    const bool resultTellsAll = pane.statements.size() == 1 && !only.hasEffect() && pane.untouched.isEmpty() &&
                                (only.rows || pane.outcomes.isEmpty());
    return pane.statements.isEmpty() || resultTellsAll ? Result<>() : Writer(out, pane, maxBytes).write();
}

Result<> readOutcomes(const QJsonValue &json, RecordedPane &pane)
{
    Fields fields;
    RecordedPane read = pane;
    const QString &script = pane.question.text;
    for (const QJsonArray array = fields.optional(json, u"statements", QJsonValue::Array).toArray();
         const QJsonValue &entry : array) {
        const QString text = fields.text(entry, u"text");
        const qsizetype begin = script.indexOf(text, read.statements.isEmpty() ? 0 : read.statements.last().span.end);
        if (begin < 0)
            return fields.status();
        read.statements << Statement{text, {begin, begin + text.size()}, entry[u"line"].toInt(1)};
        const bool ran = !entry[u"seconds"].isUndefined();
        fields.check(ran ? read.outcomes.size() + 1 == read.statements.size() : !*pane.answer, u"seconds");
        const Result<Outcome> outcome = outcomeIn(entry, *pane.answer, fields);
        if (!outcome)
            return fail(tr("statement %1: %2").arg(QString::number(read.statements.size()), outcome.error().cause));
        if (ran)
            read.outcomes << *outcome;
    }
    const Result<QList<TableImage>> untouched = imagesIn(json, u"untouched", fields);
    LINEUP_TRY(untouched);
    read.untouched = *untouched;
    pane = read;
    return fields.status();
}

} // namespace lineup
