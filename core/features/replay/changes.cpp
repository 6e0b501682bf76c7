#include "core/features/replay/changes.h"

namespace lineup::replay {
namespace {

Value cellOf(const QString &text, const QString &type)
{
    if (type == u"json" || type == u"jsonb")
        return Value::parse(text.toUtf8()).value_or(Value::ofText(text));
    if (type == u"boolean")
        return {Value::Kind::Bool, text.startsWith(u't') ? u"true"_s : u"false"_s};
    if (text.isEmpty() || !text.back().isDigit()) // NaN and Infinity too
        return Value::ofText(text);
    if (type == u"real" || type == u"double precision")
        return {Value::Kind::Float, text};
    const bool number = type == u"integer" || type == u"bigint" || type == u"smallint" || type == u"numeric";
    return {number ? Value::Kind::Number : Value::Kind::Text, text};
}

Row project(const Row &row, const Layout &from, const Layout &to)
{
    Row cells;
    for (qsizetype i = 0; i < to.columns.size(); ++i) {
        const bool inPlace = i < from.columns.size() && from.columns[i].name == to.columns[i].name;
        cells << row.value(inPlace ? i : from.indexOf(to.columns[i].name));
    }
    return cells;
}

} // namespace

LayoutPtr Layout::fromJson(const QString &json)
{
    const QJsonDocument description = QJsonDocument::fromJson(json.toUtf8());
    Layout layout{.name = description[u"name"].toString(),
                  .key = description[u"key"].toVariant().toStringList(),
                  .parents = description[u"parents"].toVariant().toStringList()};
    for (const QJsonValue column : description[u"columns"].toArray()) {
        layout.columns << Column{column[u"name"].toString(), column[u"type"].toString(), column[u"ids"].toString(),
                                 column[u"generated"].toBool()};
    }
    return std::make_shared<const Layout>(std::move(layout));
}

qsizetype Layout::indexOf(const QString &column) const
{
    const auto found = std::ranges::find(columns, column, &Column::name);
    return found == columns.end() ? -1 : found - columns.begin();
}

Entry Entry::parse(LayoutPtr layout, qint64 copies, QStringView record)
{
    Row row;
    qsizetype at = 1;
    for (const Layout::Column &column : layout->columns) {
        const qsizetype begin = at;
        QString text;
        for (bool quoted = false; at < record.size() - 1 && (quoted || record[at] != u','); ++at) {
            if (record[at] == u'\\' || (quoted && record[at] == u'"' && record[at + 1] == u'"'))
                text += record[++at];
            else if (record[at] == u'"')
                quoted = !quoted;
            else
                text += record[at];
        }
        row << (at++ == begin ? Value() : cellOf(text, column.type));
    }
    return {std::move(layout), copies, row};
}

QString fingerprint(const Row &cells)
{
    QString print;
    for (const Value &cell : cells) {
        const QString text = cell.isNested() ? cell.toJson() : cell.text;
        print += QChar(u'a' + int(cell.kind)) + QString::number(text.size()) + u':' + text;
    }
    return print;
}

Row keyOf(const Row &row, const Layout &layout)
{
    Row key;
    for (const QString &name : layout.key)
        key << row.value(layout.indexOf(name));
    return key;
}

QList<RowChange> netChanges(const QList<Entry> &entries, const Layout &layout)
{
    QList<std::pair<Row, qint64>> sums;
    QHash<QString, qsizetype> byCells;
    for (const Entry &entry : entries) {
        const Row row = project(entry.row, *entry.layout, layout);
        qsizetype &place = byCells[fingerprint(row)]; // from 1
        if (place == 0)
            place = (sums << std::pair(row, qint64(0))).size();
        sums[place - 1].second += entry.copies;
    }

    QList<RowChange> changes;
    QHash<QString, qsizetype> byKey;
    for (const auto &[row, copies] : sums) {
        const auto side = copies < 0 ? &RowChange::before : &RowChange::after;
        for (qint64 copy = 0; copy < std::abs(copies); ++copy) {
            qsizetype &place = byKey[fingerprint(keyOf(row, layout))];
            if (place == 0 || layout.key.isEmpty() || !(changes[place - 1].*side).isEmpty())
                place = (changes << RowChange()).size();
            changes[place - 1].*side = row;
        }
    }
    return changes;
}

} // namespace lineup::replay
