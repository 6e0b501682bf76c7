#include "core/verdict/canonical.h"

#include <cmath>
#include <simdjson.h>

namespace lineup {
namespace {

namespace json = simdjson::ondemand;

bool addJsonValue(Canonical &out, json::value value, Canonical::Keys keys, int depth);

bool addJsonObject(Canonical &out, json::value value, Canonical::Keys keys, int depth)
{
    json::object object;
    if (value.get_object().get(object))
        return false;
    std::vector<std::pair<std::string_view, Canonical>> members;
    for (auto field : object) {
        auto &[key, member] = members.emplace_back();
        json::value inner;
        if (field.unescaped_key().get(key) || field.value().get(inner) || !addJsonValue(member, inner, keys, depth + 1))
            return false;
    }
    if (keys == Canonical::Keys::Sorted)
        std::ranges::stable_sort(members, {}, [](const auto &member) { return member.first; });
    out.addPlain('{');
    for (const auto &[key, member] : members) {
        out.addText('k', key);
        out.addBytes(member.bytes());
    }
    out.addPlain('}');
    return true;
}

bool addJsonValue(Canonical &out, json::value value, Canonical::Keys keys, int depth)
{
    json::json_type type{};
    if (depth > Canonical::maxJsonDepth || value.type().get(type))
        return false;
    if (type == json::json_type::object)
        return addJsonObject(out, value, keys, depth);
    if (type == json::json_type::array) {
        json::array array;
        if (value.get_array().get(array))
            return false;
        out.addPlain('[');
        for (auto element : array) {
            json::value inner;
            if (element.get(inner) || !addJsonValue(out, inner, keys, depth + 1))
                return false;
        }
        out.addPlain(']');
        return true;
    }
    if (type == json::json_type::string) {
        std::string_view text;
        if (value.get_string().get(text))
            return false;
        out.addText('s', text);
        return true;
    }
    // The raw token, because simdjson would round a long number.
    std::string_view token = value.raw_json_token();
    token = token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
    if (token == "true" || token == "false" || token == "null") {
        out.addText('w', token);
        return true;
    }
    const Value number = Value::heldIn(token);
    out.addDecimal(number.decimal);
    return number.kind == Value::Kind::Exact;
}

} // namespace

bool Canonical::addJson(std::string_view text, Keys keys)
{
    thread_local json::parser parser;
    thread_local std::string padded;
    // In brackets, a scalar is read like any other value.
    padded.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
    padded.assign("[").append(text).append("]");
    json::document document;
    json::array array;
    if (parser.iterate(padded, padded.capacity()).get(document) || document.get_array().get(array))
        return false;
    const size_t start = m_size;
    int count = 0;
    for (auto element : array) {
        json::value value;
        if (++count > 1 || element.get(value) || !addJsonValue(*this, value, keys, 1)) {
            count = 0;
            break;
        }
    }
    if (count == 1 && document.at_end())
        return true;
    m_size = start;
    return false;
}

void Canonical::grow(size_t count)
{
    m_buffer.resize(2 * (m_size + count));
}

void Canonical::addValue(const Value &value)
{
    using enum Value::Kind;
    addPlain(value.kind);
    switch (value.kind) {
    case Null:
        break;
    case Bool:
    case NonFinite:
    case Float:
    case Float32:
        addPlain(std::isnan(value.number) ? double(NAN) : value.number + 0.0); // adding zero makes -0 into 0
        break;
    case Exact:
        addDecimal(value.decimal);
        break;
    case Text:
        addText('t', value.text);
        break;
    case Bytes:
        addPlain(quint32(value.text.size()));
        std::ranges::transform(value.text, extend(value.text.size()), [](char digit) { return char(digit | 0x20); });
        break;
    case Date:
    case Timestamp:
    case Instant:
        addPlain(value.moment.seconds);
        addText('.', value.moment.fraction);
        break;
    case Json:
        if (!addJson(value.text, Keys::AsWritten))
            addText('t', value.text);
        break;
    case Opaque:
        addText(char(value.type), value.text);
        break;
    }
}

} // namespace lineup
