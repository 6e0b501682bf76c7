#include "core/documents/datafiles/plainfile.h"

#include "core/model/table/value.h"

#include <charconv>
#include <cmath>

// It accepts only what vm-images/datasets would read the same way, and decides nothing.
namespace lineup {
namespace {

using Kind = Value::Kind;

constexpr size_t exactDigits = 15; // what a double holds
constexpr size_t maxLineBytes = 8 << 20;

struct Field {
    std::string_view text;
    bool quoted = false;
    bool last = false; // of its line
};

// Strict RFC 4180, with either line end.
class Fields
{
public:
    Fields(std::string_view text, char delimiter) : m_rest(text), m_delimiter(delimiter)
    {
        for (const char stop : {delimiter, '"', '\r', '\n'})
            m_stops[uchar(stop)] = true;
    }

    [[nodiscard]] size_t bytesLeft() const { return m_rest.size(); }

    // False if it is malformed. The text lasts until the next call.
    bool next(Field &field)
    {
        field.quoted = m_rest.starts_with('"');
        size_t end = 0;
        if (field.quoted) {
            if (!readQuoted(field, end))
                return false;
        } else {
            while (end < m_rest.size() && !m_stops[uchar(m_rest[end])])
                ++end;
            field.text = m_rest.substr(0, end);
        }
        m_rest.remove_prefix(end);
        field.last = !m_rest.starts_with(m_delimiter);
        const size_t separator = !field.last || m_rest.starts_with('\n') ? 1 : m_rest.starts_with("\r\n") ? 2 : 0;
        m_rest.remove_prefix(separator);
        return separator > 0 || m_rest.empty();
    }

private:
    bool readQuoted(Field &field, size_t &end)
    {
        m_unquoted.clear();
        for (size_t begin = 1; (end = m_rest.find('"', begin)) != std::string_view::npos; begin = end + 1) {
            m_unquoted += m_rest.substr(begin, end - begin);
            ++end;
            if (end == m_rest.size() || m_rest[end] != '"') {
                field.text = m_unquoted;
                return true;
            }
            m_unquoted += '"';
        }
        return false;
    }

    std::string_view m_rest;
    char m_delimiter;
    std::array<bool, 256> m_stops{};
    std::string m_unquoted;
};

// The digits before and after the point, if that is all it has, and no zero leads it.
std::optional<std::pair<size_t, size_t>> plainDigits(std::string_view text)
{
    text.remove_prefix(text.starts_with('-'));
    const auto isDigit = [](char character) { return uchar(character - '0') < 10; };
    const auto whole = size_t(std::ranges::find_if_not(text, isDigit) - text.begin());
    if (whole == 0 || (whole > 1 && text[0] == '0'))
        return std::nullopt;
    if (whole == text.size())
        return std::pair(whole, size_t(0));
    const std::string_view fraction = text.substr(whole + 1);
    if (text[whole] != '.' || fraction.empty() || !std::ranges::all_of(fraction, isDigit))
        return std::nullopt;
    return std::pair(whole, fraction.size());
}

bool isInteger(std::string_view text)
{
    const auto digits = plainDigits(text);
    qint64 number = 0;
    return digits && digits->second == 0 &&
           (digits->first < 19 || std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc());
}

// Whether a double loses none of its digits, or it has an exponent and so was a float before.
bool isDouble(std::string_view text)
{
    const auto digits = plainDigits(text);
    if (digits && digits->first + digits->second <= exactDigits)
        return true;
    const Value value = Value::of({text, Type::Float});
    if (value.kind != Kind::Float || !std::isfinite(value.number))
        return false;
    if (!digits) {
        const auto mantissa = plainDigits(text.substr(0, text.find_first_of("eE")));
        return mantissa && mantissa->first == 1;
    }
    std::array<char, 32> shortest;
    const auto written = std::to_chars(shortest.begin(), shortest.end(), value.number);
    const std::string_view spelled(shortest.begin(), written.ptr);
    return spelled == text || Decimal::parse(spelled) == Decimal::parse(text);
}

bool isMoment(std::string_view text, Kind kind)
{
    const Value value = Value::of({text, Type::Date}); // which takes its kind from the spelling
    return value.kind == kind && text[4] == '-' && !text.starts_with("0000") && !text.ends_with("BC") &&
           value.moment.fraction.size() <= 6;
}

bool isWord(std::string_view text, QByteArrayView word)
{
    return word.compare(text, Qt::CaseInsensitive) == 0;
}

class PlainReader
{
public:
    PlainReader(const QList<Column> &columns, const QJsonObject &description, char delimiter)
        : m_builder(columns), m_allQuoted(description[u"plan"][u"all_quoted"].toBool()), m_tabs(delimiter == '\t')
    {
        const QJsonArray described = description[u"columns"].toArray();
        for (qsizetype i = 0; i < columns.size(); ++i) {
            m_rules.push_back(
                {columns[i].type, size_t(described[i][u"scale"].toInt()), described[i][u"empty"].toBool()});
        }
    }

    // False if the row is not plain.
    bool readRow(Fields &fields)
    {
        const size_t before = fields.bytesLeft();
        bool blank = true;
        Field field;
        for (const Rule &rule : m_rules) {
            if (field.last || !fields.next(field) || !add(field, rule))
                return false;
            blank = blank && QByteArrayView(field.text).trimmed().isEmpty();
        }
        return field.last && !blank && before - fields.bytesLeft() <= maxLineBytes;
    }

    TableBuilder &builder() { return m_builder; }

private:
    struct Rule {
        Type type;
        size_t scale;
        bool empty; // its first rows had no value, so its type is still open
    };

    bool add(const Field &field, const Rule &rule)
    {
        Cell cell{field.text, rule.type, field.text.empty() && !field.quoted};
        if (!cell.null && (rule.empty || !fits(cell.text, rule)))
            return false;
        m_builder.add(cell);
        return true;
    }

    // A decimal gets all of its column's places.
    bool fits(std::string_view &text, const Rule &rule)
    {
        switch (rule.type) {
        case Type::Text:
            return text.empty() ? !m_allQuoted : !m_tabs || text != "\\N";
        case Type::Bool:
            return isWord(text, "true") || isWord(text, "false");
        case Type::Int:
            return isInteger(text);
        case Type::Decimal: {
            const auto digits = plainDigits(text);
            if (!digits || digits->second > rule.scale || digits->first + rule.scale > exactDigits)
                return false;
            if (digits->second < rule.scale)
                text = m_padded.assign(text).append(digits->second == 0, '.').append(rule.scale - digits->second, '0');
            return true;
        }
        case Type::Float:
            return isDouble(text);
        case Type::Date:
            return isMoment(text, Kind::Date);
        case Type::Timestamp:
            return isMoment(text, Kind::Timestamp);
        case Type::TimestampTz:
            return isMoment(text, Kind::Instant);
        default:
            return false;
        }
    }

    TableBuilder m_builder;
    std::vector<Rule> m_rules;
    bool m_allQuoted;
    bool m_tabs;
    std::string m_padded;
};

} // namespace

Result<TablePtr> readPlainFile(std::string_view text, const QJsonObject &description, const std::stop_token &stop)
{
    const Result<QList<Column>> columns = columnsFromJson(description[u"columns"].toArray());
    LINEUP_TRY(columns);
    const QByteArray delimiter = description[u"plan"][u"delimiter"].toString().toUtf8();
    if (delimiter.size() != 1 || !QByteArrayView(text).isValidUtf8())
        return nullptr;
    Fields fields(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), delimiter.front());
    Field field;
    for (int above = description[u"plan"][u"skip"].toInt(); above > 0; above -= field.last) {
        if (!fields.next(field))
            return nullptr;
    }
    PlainReader reader(*columns, description, delimiter.front());
    while (fields.bytesLeft() > 0) {
        if (stop.stop_requested())
            return cancelled();
        if (reader.builder().rowCount() == maxResultRows || !reader.readRow(fields))
            return nullptr;
        LINEUP_TRY(reader.builder().endRow());
    }
    return reader.builder().finish();
}

} // namespace lineup
