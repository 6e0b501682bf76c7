#include "core/model/table/visible.h"

#include "core/model/table/nested.h"

namespace lineup {
namespace {

constexpr char16_t ellipsis = u'…';

bool isInvisible(char32_t character)
{
    switch (QChar::category(character)) {
    case QChar::Separator_Space:
        return character != u' ';
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
    case QChar::Other_Control:
    case QChar::Other_Format:
        return true;
    default:
        return false;
    }
}

size_t characterStart(std::string_view text, size_t offset)
{
    while (offset > 0 && offset < text.size() && (uchar(text[offset]) & 0xC0) == 0x80)
        --offset;
    return std::min(offset, text.size());
}

QString spelledOut(std::string_view text, qsizetype maxLength, bool marksToo)
{
    const std::string_view start = text.substr(0, characterStart(text, 4 * size_t(maxLength + 1)));
    QString shown;
    for (const char32_t character : QString::fromUtf8(start).toUcs4()) {
        if (shown.size() >= maxLength)
            return shown + ellipsis;
        if (character == u'\n')
            shown += u"\\n";
        else if (character == u'\t')
            shown += u"\\t";
        else if (character == u'\r')
            shown += u"\\r";
        else if (isInvisible(character) || (marksToo && QChar::isMark(character)))
            shown += u"\\u{%1}"_s.arg(uint(character), 0, 16);
        else
            shown += QStringView(QChar::fromUcs4(character));
    }
    return shown;
}

QString visible(const Cell &cell, size_t skippedBytes, qsizetype maxLength, bool marksToo)
{
    if (cell.null)
        return u"NULL"_s;
    const std::string_view text = cell.text;
    QString shown = spelledOut(text.substr(skippedBytes), maxLength, marksToo);
    if (skippedBytes > 0)
        shown.prepend(ellipsis);
    const bool ambiguous = text.empty() || text == "NULL" || text.front() == ' ' || text.back() == ' ' ||
                           (text.front() == '\'' && text.back() == '\'');
    return ambiguous ? u'\'' + shown + u'\'' : shown;
}

} // namespace

QString visibleText(const Cell &cell, qsizetype maxLength)
{
    if (isNested(cell.type) && !cell.null)
        return visible({readableText(cell)}, 0, maxLength, false);
    return visible(cell, 0, maxLength, false);
}

QString visibleDifference(const Cell &cell, const Cell &other, qsizetype maxLength)
{
    if (cell.null || other.null)
        return visibleText(cell, maxLength);
    if (cell.text == other.text)
        return u"%1 (%2)"_s.arg(visibleText(cell, maxLength), typeName(cell.type));
    if (isNested(cell.type) || isNested(other.type)) {
        const std::string own = readableText(cell);
        if (const std::string others = readableText(other); own != others)
            return visibleDifference({own}, {others}, maxLength);
    }
    const auto common = size_t(std::ranges::mismatch(cell.text, other.text).in1 - cell.text.begin());
    const size_t skipped = common > size_t(maxLength) * 3 / 4 ? characterStart(cell.text, common - maxLength / 4) : 0;
    return visible(cell, skipped, maxLength, true);
}

} // namespace lineup
