#pragma once

#include "core/model/table/nested.h"
#include "core/model/table/value.h"

#include <cstring>

// Spellings in which equal values have equal bytes, and no value's bytes begin with another's.
namespace lineup {

// A byte buffer whose appends are inlined: every cell of both results passes through one.
class Canonical
{
public:
    void clear() { m_size = 0; }
    [[nodiscard]] std::string_view bytes() const { return {m_buffer.data(), m_size}; }

    void addBytes(std::string_view bytes)
    {
        if (!bytes.empty())
            std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
    }

    template<typename Plain>
    void addPlain(Plain plain)
    {
        std::memcpy(extend(sizeof plain), &plain, sizeof plain);
    }

    void addText(char tag, std::string_view text)
    {
        addPlain(tag);
        addPlain(quint32(text.size()));
        addBytes(text);
    }

    void addDecimal(const Decimal &decimal)
    {
        addPlain(decimal.negative ? '-' : '+');
        addPlain(quint64(decimal.digitCount()) << 32 | quint32(decimal.exponent));
        addBytes(decimal.head);
        addBytes(decimal.tail);
    }

    // Two values add the same bytes if and only if they are identical, but for maps in another order.
    void addValue(const Value &value);

    enum class Keys { AsWritten, Sorted };

    // Adds nothing and returns false if the text is not JSON, or is nested too deeply.
    bool addJson(const Cell &cell, Keys keys);

private:
    void addNested(const Nested &node, Keys keys);
    void grow(size_t count);

    char *extend(size_t count)
    {
        if (m_size + count > m_buffer.size()) [[unlikely]]
            grow(count);
        return m_buffer.data() + std::exchange(m_size, m_size + count);
    }

    std::vector<char> m_buffer;
    size_t m_size = 0;
};

} // namespace lineup
