#include "core/features/replay/exhibit.h"

namespace lineup::replay {
namespace {

using State = RowPair::State;

Type typeOf(const Value &value)
{
    switch (value.kind) {
    case Value::Kind::Bool:
        return Type::Bool;
    case Value::Kind::Number:
        return Type::Decimal;
    case Value::Kind::Float:
        return Type::Float;
    case Value::Kind::Text:
        return Type::Text;
    default:
        return Type::Json;
    }
}

// An empty row is a gap.
Result<TablePtr> tableOf(const QList<Column> &columns, const QList<Row> &rows)
{
    TableBuilder builder(columns);
    for (const Row &row : rows) {
        if (row.isEmpty())
            continue;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const Value &value = row[column];
            const std::string text =
                (columns[column].type == Type::Json ? value.toJson() : value.toText()).toStdString();
            builder.add({text, typeOf(value), value.isAbsent()});
        }
        LINEUP_TRY(builder.endRow());
    }
    return builder.finish();
}

Result<std::shared_ptr<const SideBySide>> sideBySide(const QList<Column> &columns, const QList<TableDiff::Line> &lines,
                                                     Row TableDiff::Line::*left, Row TableDiff::Line::*right)
{
    SideBySide view;
    QList<Row> lefts;
    QList<Row> rights;
    qint32 leftCount = 0;
    qint32 rightCount = 0;
    for (const TableDiff::Line &line : lines) {
        const Row &one = lefts.emplaceBack(line.*left);
        const Row &other = rights.emplaceBack(line.*right);
        RowPair pair{.left = one.isEmpty() ? RowPair::none : leftCount++,
                     .right = other.isEmpty() ? RowPair::none : rightCount++,
                     .different = left != right && !line.differing.isEmpty()};
        if (pair.different) {
            pair.state = one.isEmpty() ? State::OnlyRight : other.isEmpty() ? State::OnlyLeft : State::Changed;
            view.differences.push_back(qint32(view.lines.size()));
        } else if (one != other) {
            pair.state = State::Equivalent;
        }
        view.lines.push_back(pair);
    }
    for (const auto &[table, rows] : {std::pair(&view.pairing.leftTable, lefts), {&view.pairing.rightTable, rights}}) {
        const Result<TablePtr> made = tableOf(columns, rows);
        LINEUP_TRY(made);
        *table = *made;
    }
    return std::make_shared<const SideBySide>(std::move(view));
}

Result<Exhibit> exhibitOf(const QString &title, const QList<Column> &columns, const QList<TableDiff::Line> &lines)
{
    using Line = TableDiff::Line;
    const auto view = sideBySide(columns, lines, &Line::expected, &Line::actual);
    LINEUP_TRY(view);
    const auto base = sideBySide(columns, lines, &Line::base, &Line::base);
    LINEUP_TRY(base);
    Exhibit exhibit{title, *view, *base};
    for (const Line &line : lines)
        exhibit.differing << (line.expected.isEmpty() || line.actual.isEmpty() ? QList<qsizetype>() : line.differing);
    return exhibit;
}

QList<Column> columnsOf(const Layout &layout)
{
    static const QHash<QString, Type> types{{u"smallint"_s, Type::Int},
                                            {u"integer"_s, Type::Int},
                                            {u"bigint"_s, Type::Int},
                                            {u"numeric"_s, Type::Decimal},
                                            {u"real"_s, Type::Float32},
                                            {u"double precision"_s, Type::Float},
                                            {u"boolean"_s, Type::Bool},
                                            {u"json"_s, Type::Json},
                                            {u"jsonb"_s, Type::Json},
                                            {u"date"_s, Type::Date},
                                            {u"timestamp without time zone"_s, Type::Timestamp},
                                            {u"timestamp with time zone"_s, Type::TimestampTz}};
    QList<Column> columns;
    for (const Layout::Column &column : layout.columns)
        columns << Column{column.name, column.retyped ? Type::Text : types.value(column.type, Type::Text)};
    return columns;
}

// Two responses, with a line for each value.
class ResponseLines
{
public:
    // A later call replaces the lines that it meets.
    void add(const QString &where, const Value &expected, const Value &actual, bool counts)
    {
        const bool descends = (expected.kind == actual.kind || expected.isAbsent() || actual.isAbsent()) &&
                              !(expected.items.isEmpty() && actual.items.isEmpty());
        if (!descends) {
            addLine(where, expected, actual, counts);
        } else if (expected.kind == Value::Kind::Array || actual.kind == Value::Kind::Array) {
            for (qsizetype i = 0; i < std::max(expected.items.size(), actual.items.size()); ++i)
                add(where + u"[%1]"_s.arg(i), expected.items.value(i), actual.items.value(i), counts);
        } else {
            QStringList keys = expected.keys + actual.keys;
            keys.removeDuplicates();
            for (const QString &key : std::as_const(keys))
                add(where.isEmpty() ? key : where + u'.' + key, expected[key], actual[key], counts);
        }
    }

    [[nodiscard]] const QList<TableDiff::Line> &lines() const { return m_lines; }

private:
    void addLine(const QString &where, const Value &expected, const Value &actual, bool counts)
    {
        if (expected.isAbsent() && actual.isAbsent())
            return;
        const auto rowOf = [&where](const Value &value) {
            return value.isAbsent() ? Row() : Row{Value::ofText(where), value};
        };
        qsizetype &number = m_numbers[where]; // from 1
        if (number == 0)
            number = (m_lines << TableDiff::Line()).size();
        m_lines[number - 1] = {{}, rowOf(expected), rowOf(actual)};
        if (counts && expected != actual)
            m_lines[number - 1].differing << 1;
    }

    QList<TableDiff::Line> m_lines;
    QHash<QString, qsizetype> m_numbers;
};

Result<Exhibit> responseOf(const Report &report, const Play &play, int exchange)
{
    const Value expected = comparedParts(report.reference.exchanges.at(exchange), report.scenario.headers);
    const Value actual = comparedParts(play.trace.exchanges.at(exchange), report.scenario.headers);
    const Outcome &outcome = play.outcomes.at(exchange);
    // Where the status differs, the masks have not been applied to the rest.
    const bool unmasked = outcome.unsent || (!outcome.response.isEmpty() && expected[u"status"] != actual[u"status"]);
    ResponseLines lines;
    lines.add({}, expected, actual, unmasked);
    for (const Difference &difference : outcome.response)
        lines.add(difference.place.where, difference.expected, difference.actual, true);
    return exhibitOf(tr("Response"), {{tr("Part"), Type::Text}, {tr("Value"), Type::Json}}, lines.lines());
}

} // namespace

Result<Exhibits> exhibitsOf(const Report &report, int play, int exchange)
{
    const Play &played = report.plays.at(play);
    const Result<Exhibit> response = responseOf(report, played, exchange);
    LINEUP_TRY(response);
    Exhibits exhibits{*response};
    const StateDiff state = stateAfter(report, play, played.trace.exchanges.at(exchange).turn.call);
    for (const TableDiff &table : state.tables) {
        const Result<Exhibit> exhibit = exhibitOf(table.layout.name, columnsOf(table.layout), table.lines);
        LINEUP_TRY(exhibit);
        exhibits.tables << *exhibit;
    }
    std::ranges::stable_partition(exhibits.tables, [](const Exhibit &one) { return !one.view->differences.empty(); });
    return exhibits;
}

} // namespace lineup::replay
