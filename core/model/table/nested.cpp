#include "core/model/table/nested.h"

#include "core/model/table/value.h"

#include <simdjson.h>

namespace lineup {
namespace {

namespace json = simdjson::ondemand;
using Shape = Nested::Shape;

bool read(json::value value, Nested &node, bool typed, int depth);

// {"$date": "2024-01-31"}, {"$row": [1, 2]} and {"$map": [[1, 2]]} stand for what JSON lacks.
bool applyTag(Nested &node)
{
    Nested inner = std::move(node.items.front());
    const std::string tag = std::exchange(inner.name, std::move(node.name)).substr(1);
    node = std::move(inner);
    if (tag == "row" || tag == "map") {
        const auto isPair = [](const Nested &item) { return item.shape == Shape::Array && item.items.size() == 2; };
        if (node.shape != Shape::Array || (tag == "map" && !std::ranges::all_of(node.items, isPair)))
            return false;
        node.shape = tag == "map" ? Shape::Map : Shape::Row;
        for (Nested &item : node.items)
            item.shape = tag == "map" ? Shape::Row : item.shape;
        return true;
    }
    const bool isString = node.shape == Shape::Leaf && node.type == Type::Text;
    node.type = typeNamed(tag).value_or(Type::Mixed);
    return isString && node.type != Type::Mixed && !isNested(node.type);
}

bool readObject(json::value value, Nested &node, bool typed, int depth)
{
    json::object object;
    if (value.get_object().get(object))
        return false;
    node.shape = Shape::Struct;
    bool tagged = false;
    for (auto field : object) {
        std::string_view key;
        json::value inner;
        if (field.unescaped_key().get(key) || field.value().get(inner))
            return false;
        const bool escaped = typed && key.starts_with("$$");
        tagged = tagged || (typed && !escaped && key.starts_with('$'));
        if (!read(inner, node.items.emplace_back(Nested{.name = std::string(key.substr(escaped))}), typed, depth + 1))
            return false;
    }
    return !tagged || (node.items.size() == 1 && applyTag(node));
}

bool read(json::value value, Nested &node, bool typed, int depth)
{
    json::json_type type{};
    if (depth > Nested::maxDepth || value.type().get(type))
        return false;
    if (type == json::json_type::object)
        return readObject(value, node, typed, depth);
    if (type == json::json_type::array) {
        json::array array;
        if (value.get_array().get(array))
            return false;
        node.shape = Shape::Array;
        for (auto element : array) {
            json::value inner;
            if (element.get(inner) || !read(inner, node.items.emplace_back(), typed, depth + 1))
                return false;
        }
        return true;
    }
    std::string_view text;
    if (type == json::json_type::string) {
        node.type = Type::Text;
        const bool valid = !value.get_string().get(text);
        node.text = text;
        return valid;
    }
    // The raw token, because simdjson would round a long number.
    text = value.raw_json_token();
    node.text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    node.null = node.text == "null";
    if (node.null || node.text == "true" || node.text == "false") {
        node.type = Type::Bool;
        return true;
    }
    node.type = typed && node.text.find_first_of("eE") != std::string::npos ? Type::Float : Type::Decimal;
    return Value::heldIn(node.text).kind == Value::Kind::Exact;
}

void write(const Nested &node, std::string &out, std::string_view separator = ", ")
{
    if (node.shape == Shape::Leaf) {
        const bool quoted = !node.null && (node.type == Type::Text || node.type == Type::Untyped);
        const bool marked = node.type == Type::Float && node.text.ends_with("e0");
        if (quoted)
            out += '\'' + QByteArray::fromStdString(node.text).replace('\'', "''").toStdString() + '\'';
        else
            out += node.null ? "NULL" : node.text.substr(0, node.text.size() - (marked ? 2 : 0));
        return;
    }
    const std::string_view brackets = separator != ", "            ? ""
                                      : node.shape == Shape::Array ? "[]"
                                      : node.shape == Shape::Row   ? "()"
                                                                   : "{}";
    out += brackets.substr(0, 1);
    for (const Nested &item : node.items) {
        out += &item == node.items.data() ? "" : separator;
        if (node.shape == Shape::Struct)
            out += item.name + ": ";
        write(item, out, node.shape == Shape::Map ? " → " : ", ");
    }
    out += brackets.substr(brackets.size() / 2);
}

} // namespace

std::optional<Nested> Nested::parse(const Cell &cell)
{
    thread_local json::parser parser;
    thread_local std::string padded;
    // In brackets, a scalar is read like any other value.
    padded.reserve(cell.text.size() + 2 + simdjson::SIMDJSON_PADDING);
    padded.assign("[").append(cell.text).append("]");
    json::document document;
    json::value value;
    Nested all;
    if (parser.iterate(padded, padded.capacity()).get(document) || document.get_value().get(value) ||
        !read(value, all, isNested(cell.type), 0) || all.items.size() != 1 || !document.at_end())
        return std::nullopt;
    return std::move(all.items.front());
}

std::string Nested::readable() const
{
    std::string out;
    write(*this, out);
    return out;
}

std::string readableText(const Cell &cell)
{
    constexpr size_t longest = 64 << 10;
    const std::optional<Nested> nested =
        isNested(cell.type) && cell.text.size() <= longest ? Nested::parse(cell) : std::nullopt;
    return nested ? nested->readable() : std::string(cell.text);
}

} // namespace lineup
