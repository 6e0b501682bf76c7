#include "core/features/replay/value.h"

#include <QRegularExpression>

#include <simdjson.h>

namespace lineup::replay {
namespace {

using Kind = Value::Kind;
namespace ondemand = simdjson::ondemand;

constexpr int maxDepth = 200;

QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

// Throws simdjson_error.
Value read(ondemand::value json, int depth)
{
    static const QRegularExpression literal(uR"(\A(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)\z)"_s);
    if (depth > maxDepth)
        throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
    Value value;
    const ondemand::json_type type = json.type();
    if (type == ondemand::json_type::array) {
        value.kind = Kind::Array;
        for (auto item : json.get_array())
            value.items << read(item.value(), depth + 1);
    } else if (type == ondemand::json_type::object) {
        value.kind = Kind::Object;
        for (auto member : json.get_object()) {
            value.keys << fromUtf8(member.unescaped_key(true));
            value.items << read(member.value(), depth + 1);
        }
    } else if (type == ondemand::json_type::string) {
        value = Value::ofText(fromUtf8(json.get_string(true)));
    } else {
        value.kind = type == ondemand::json_type::number ? Kind::Number
                     : type == ondemand::json_type::null ? Kind::Null
                                                         : Kind::Bool;
        value.text = fromUtf8(json.raw_json_token()).trimmed();
        if (!literal.match(value.text).hasMatch())
            throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    }
    return value;
}

QString quoted(const QString &text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace

Result<Value> Value::parse(const QByteArray &json)
{
    // In brackets, a lone string or number is a value like any other.
    const QByteArray wrapped = '[' + json + ']';
    try {
        thread_local ondemand::parser parser;
        const simdjson::padded_string padded(wrapped.constData(), size_t(wrapped.size()));
        ondemand::document document = parser.iterate(padded);
        const Value list = read(document.get_value(), 0);
        if (list.items.size() != 1 || !document.at_end())
            return fail(tr("It is not one JSON value."));
        return list.items.first();
    } catch (const simdjson::simdjson_error &error) {
        return fail(QString::fromUtf8(error.what()).section(u": "_s, 1));
    }
}

const Value &Value::operator[](QStringView key) const
{
    static const Value absent;
    bool found = true;
    const qsizetype index = kind == Kind::Array ? key.toLongLong(&found) : keys.indexOf(key);
    return found && index >= 0 && index < items.size() ? items[index] : absent;
}

QString Value::toJson() const
{
    if (!isNested())
        return kind == Kind::Text ? quoted(text) : text;
    QStringList parts;
    for (qsizetype i = 0; i < items.size(); ++i)
        parts << (kind == Kind::Object ? quoted(keys[i]) + u": "_s : QString()) + items[i].toJson();
    return (kind == Kind::Object ? u"{%1}"_s : u"[%1]"_s).arg(parts.join(u", "_s));
}

bool Value::operator==(const Value &other) const
{
    return kind == other.kind && text == other.text && keys == other.keys && std::ranges::equal(items, other.items);
}

} // namespace lineup::replay
