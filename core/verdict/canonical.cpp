#include "core/verdict/canonical.h"

#include <cmath>

namespace lineup {

void Canonical::addNested(const Nested &node, Keys keys)
{
    addPlain(node.shape);
    if (node.shape == Nested::Shape::Leaf) {
        addValue(Value::of(node.cell()));
        return;
    }
    std::vector<const Nested *> items;
    items.reserve(node.items.size());
    for (const Nested &item : node.items)
        items.push_back(&item);
    if (keys == Keys::Sorted)
        std::ranges::stable_sort(items, {}, &Nested::name);
    addPlain(quint32(items.size()));
    for (const Nested *item : items) {
        addText('k', item->name);
        addNested(*item, keys);
    }
}

bool Canonical::addJson(const Cell &cell, Keys keys)
{
    const std::optional<Nested> tree = Nested::parse(cell);
    if (tree)
        addNested(*tree, keys);
    return tree.has_value();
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
    case Uuid:
        addPlain(quint32(value.text.size()));
        std::ranges::transform(value.text, extend(value.text.size()), [](char digit) { return char(digit | 0x20); });
        break;
    case Date:
    case Timestamp:
    case Instant:
        addPlain(value.moment.seconds);
        addText('.', value.moment.fraction);
        break;
    case Time:
    case Interval:
        addPlain(value.duration);
        break;
    case Json:
    case Nested:
        if (!addJson({value.text, value.type}, Keys::AsWritten))
            addText('t', value.text);
        break;
    case Opaque:
        addText(char(value.type), value.text);
        break;
    }
}

} // namespace lineup
