#pragma once

#include "core/model/table/table.h"

namespace lineup {

// An array, a struct, a map or a JSON value, as a tree of cells. docs/verdicts.md gives the notation.
struct Nested {
    enum class Shape : quint8 {
        Leaf,
        Array,
        Row, // a struct whose fields have no names
        Struct,
        Map, // each of its items is a row of a key and a value
    };
    static constexpr int maxDepth = 256;

    Shape shape = Shape::Leaf;
    Type type = Type::Untyped; // these three are a leaf's
    bool null = false;
    std::string text;
    std::string name; // of a struct's field
    std::vector<Nested> items;

    // A cell of any type but a nested one is read as plain JSON. Empty if it is malformed, or too deep.
    static std::optional<Nested> parse(const Cell &cell);

    [[nodiscard]] Cell cell() const { return {text, type, null}; }
    // For people: [2024-01-31, NULL], {a: 1.5, b: 'x'}, (1, 2) or {'k' → 1}.
    [[nodiscard]] std::string readable() const;
};

// The cell's own text, unless it is nested and short enough to be worth reading so.
std::string readableText(const Cell &cell);

} // namespace lineup
