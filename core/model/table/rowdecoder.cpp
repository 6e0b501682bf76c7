#include "core/model/table/table.h"

namespace lineup {
namespace {

std::optional<char> unescaped(char letter)
{
    constexpr std::string_view letters = "\\tnrbfv0'";
    constexpr std::string_view meanings("\\\t\n\r\b\f\v\0'", letters.size());
    const size_t index = letters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(meanings[index]);
}

} // namespace

RowDecoder::RowDecoder(QList<Column> columns) : m_builder(std::move(columns)) {}

Result<RowDecoder> RowDecoder::create(const QJsonArray &columns)
{
    return columnsFromJson(columns).transform([](QList<Column> parsed) { return RowDecoder(std::move(parsed)); });
}

Result<> RowDecoder::feed(QByteArrayView bytes)
{
    std::string_view rest(bytes.data(), size_t(bytes.size()));
    for (size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        std::string_view line = rest.substr(0, end);
        if (!m_partialLine.empty())
            line = m_partialLine += line;
        if (const Result<> decoded = decodeLine(line); !decoded)
            return inRow(decoded.error());
        m_partialLine.clear();
        rest.remove_prefix(end + 1);
    }
    // Escapes can double a row's size.
    if (qint64(m_partialLine.size() + rest.size()) > 2 * maxRowBytes)
        return inRow(
            {tr("It is longer than %1 MiB.").arg(maxRowBytes >> 20), tr("Select a part or a hash of the long value.")});
    m_partialLine += rest;
    return {};
}

Result<TablePtr> RowDecoder::finish(bool truncated)
{
    if (!m_partialLine.empty())
        return inRow({tr("It is cut off.")});
    return m_builder.finish(truncated);
}

Result<> RowDecoder::decodeLine(std::string_view line)
{
    if (!QByteArrayView(line).isValidUtf8())
        return fail(tr("It holds text that is not UTF-8."), tr("Select the value as bytes or as hex."));
    const qsizetype columns = m_builder.columns().size();
    if (columns == 0 && line.empty())
        return m_builder.endRow();
    for (qsizetype column = 0; column < columns; ++column) {
        const size_t tab = line.find('\t');
        LINEUP_TRY(decodeCell(line.substr(0, tab), column));
        if (tab == std::string_view::npos)
            return m_builder.endRow();
        line.remove_prefix(tab + 1);
    }
    return fail(tr("It has more cells than the result has columns."));
}

Result<> RowDecoder::decodeCell(std::string_view text, qsizetype column)
{
    if (text == "\\N") {
        m_builder.add({.null = true});
        return {};
    }
    if (text.contains('\\')) {
        m_unescaped.clear();
        for (size_t slash = text.find('\\'); slash != std::string_view::npos; slash = text.find('\\')) {
            const std::optional<char> meaning = slash + 1 < text.size() ? unescaped(text[slash + 1]) : std::nullopt;
            if (!meaning)
                return fail(tr("Column %1 has an unknown escape.").arg(column + 1));
            m_unescaped.append(text, 0, slash).push_back(*meaning);
            text.remove_prefix(slash + 2);
        }
        text = m_unescaped += text;
    }
    Type type = m_builder.columns()[column].type;
    if (type == Type::Mixed) {
        const size_t colon = text.find(':');
        type = typeNamed(text.substr(0, colon)).value_or(Type::Mixed);
        if (colon == std::string_view::npos || type == Type::Mixed)
            return fail(tr("Column %1 is mixed, and its cell names no type.").arg(column + 1));
        text.remove_prefix(colon + 1);
    }
    m_builder.add({text, type});
    return {};
}

std::unexpected<Error> RowDecoder::inRow(Error error) const
{
    error.cause =
        tr("Cannot take row %1 of the result. %2").arg(QString::number(m_builder.rowCount() + 1), error.cause);
    if (error.remedy.isEmpty())
        error.remedy = tr("This is a fault in the system's adapter. Reset the system, and report it if it recurs.");
    return std::unexpected(std::move(error));
}

} // namespace lineup
