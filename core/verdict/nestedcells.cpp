#include "core/verdict/nestedcells.h"

#include "core/model/table/value.h"

namespace lineup {
namespace {

using Agreement = std::optional<Rules>;
using Shape = Nested::Shape;

Agreement with(Agreement agreement, Rules more)
{
    return agreement ? Agreement(*agreement | more) : std::nullopt;
}

// An engine may not tell the types of a row's fields. Such a leaf is read as its partner's type.
Agreement compareLeaves(const Nested &left, const Nested &right, const Tolerance &tolerance)
{
    if (right.type == Type::Untyped && left.type == Type::Bool && !left.null)
        return with(compareCells(left.cell(), {right.text, Type::Bool, right.null}), Rule::TypedText);
    if (left.type == Type::Untyped && right.type == Type::Bool && !right.null)
        return compareLeaves(right, left, tolerance);
    return compareCells(left.cell(), right.cell(), tolerance);
}

template<typename Items>
Agreement compareInOrder(const Items &left, const Items &right, const Tolerance &tolerance)
{
    Rules rules;
    for (const auto &[one, other] : std::views::zip(left, right)) {
        const Agreement agreement = compareNested(one, other, tolerance);
        if (!agreement)
            return std::nullopt;
        rules |= *agreement;
    }
    return rules;
}

struct Member {
    std::string order; // equal for keys that are spelled alike
    const Nested *key; // null for a struct's field
    const Nested *value;
};

std::vector<Member> membersOf(const Nested &node)
{
    std::vector<Member> members;
    for (const Nested &item : node.items) {
        if (node.shape == Shape::Struct) {
            members.push_back({item.name, nullptr, &item});
        } else {
            const Nested &key = item.items.front();
            members.push_back({key.shape == Shape::Leaf ? key.text : key.readable(), &key, &item.items.back()});
        }
    }
    return members;
}

Agreement compareMember(const Member &left, const Member &right, const Tolerance &tolerance)
{
    const auto keyOf = [](const Member &member) {
        return member.key ? *member.key : Nested{.type = Type::Text, .text = member.order};
    };
    const Agreement keys = compareNested(keyOf(left), keyOf(right), {.relative = 0});
    return keys ? with(compareNested(*left.value, *right.value, tolerance), *keys) : std::nullopt;
}

// Structs and maps pair by their keys.
Agreement compareByKey(const Nested &left, const Nested &right, const Tolerance &tolerance)
{
    std::vector<Member> ones = membersOf(left);
    std::vector<Member> others = membersOf(right);
    Rules rules;
    if (left.shape == Shape::Struct && right.shape == Shape::Struct &&
        !std::ranges::equal(ones, others, {}, &Member::order, &Member::order))
        rules = Rule::KeyOrder;
    std::ranges::stable_sort(ones, {}, &Member::order);
    std::ranges::stable_sort(others, {}, &Member::order);
    // Keys that are spelled alike are now in one place. Others are searched for.
    for (size_t index = 0; index < ones.size(); ++index) {
        Agreement agreement;
        size_t partner = index;
        while (partner < others.size() && !(agreement = compareMember(ones[index], others[partner], tolerance)))
            partner = ones[index].order == others[partner].order ? others.size() : partner + 1;
        if (!agreement)
            return std::nullopt;
        std::swap(others[index], others[partner]);
        rules |= *agreement;
    }
    return rules;
}

} // namespace

std::optional<Rules> compareNested(const Nested &left, const Nested &right, const Tolerance &tolerance)
{
    if (left.shape > right.shape)
        return compareNested(right, left, tolerance);
    if (right.shape == Shape::Leaf)
        return compareLeaves(left, right, tolerance);
    if (left.shape == Shape::Leaf) {
        const Value::Kind kind = Value::of(left.cell()).kind;
        const std::optional<Nested> held =
            kind == Value::Kind::Text || kind == Value::Kind::Json ? Nested::parse(left.cell()) : std::nullopt;
        return held && held->shape != Shape::Leaf ? with(compareNested(*held, right, tolerance), Rule::TypedText)
                                                  : std::nullopt;
    }
    if (left.items.size() != right.items.size())
        return std::nullopt;
    if (left.shape >= Shape::Struct)
        return compareByKey(left, right, tolerance);
    if (left.shape == right.shape)
        return compareInOrder(left.items, right.items, tolerance);
    if (left.shape == Shape::Row && right.shape == Shape::Struct)
        return with(compareInOrder(left.items, right.items, tolerance), Rule::UnnamedFields);
    return std::nullopt;
}

} // namespace lineup
