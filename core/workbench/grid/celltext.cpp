#include "core/workbench/grid/celltext.h"

#include "core/model/table/nested.h"

#include <QRegularExpression>

namespace lineup {
namespace {

bool isPlainNumber(const QString &text)
{
    static const QRegularExpression number(uR"(\A[-+]?\d+(\.\d*)?([eE][-+]?\d+)?\z)"_s);
    return number.match(text).hasMatch();
}

QString quoted(QString text, QChar quote)
{
    return quote + text.replace(quote, QString(2, quote)) + quote;
}

QString forSpreadsheet(QString text)
{
    if (text.isEmpty())
        return u"\"\""_s; // NULL is nothing at all
    const QStringView start = QStringView(text).trimmed();
    if (!start.isEmpty() && u"=+-@"_s.contains(start.front()) && !isPlainNumber(text))
        text.prepend(u'\'');
    const auto splits = [](QChar c) { return c == u'\t' || c == u'\n' || c == u'\r' || c == u'"'; };
    return std::ranges::any_of(text, splits) ? quoted(text, u'"') : text;
}

QString forMarkdown(QString text)
{
    static const QRegularExpression markup(uR"([\\`*_\[\]<>|~&$])"_s);
    static const QRegularExpression lineEnd(uR"(\r\n?|\n)"_s);
    QString escaped;
    qsizetype done = 0;
    for (const auto &match : markup.globalMatch(text)) {
        escaped += text.sliced(done, match.capturedStart() - done) + u'\\';
        done = match.capturedStart();
    }
    return (escaped + text.sliced(done)).replace(lineEnd, u"<br>"_s);
}

QString forSql(const Cell &cell)
{
    const QString text = cell.toString();
    if (isNumeric(cell.type) && isPlainNumber(text))
        return text;
    if (cell.type == Type::Bool)
        return text.startsWith(u't', Qt::CaseInsensitive) || text == u"1" ? u"TRUE"_s : u"FALSE"_s;
    return (cell.type == Type::Bytes ? u"X"_s : QString()) + quoted(text, u'\'');
}

QString formatCell(const Cell &cell, CopyFormat format)
{
    if (format == CopyFormat::Markdown)
        return cell.null ? u"*NULL*"_s : forMarkdown(cell.toString());
    if (format == CopyFormat::Insert)
        return cell.null ? u"NULL"_s : forSql(cell);
    return cell.null ? QString() : forSpreadsheet(cell.toString());
}

struct Layout {
    QString header;
    QString rowStart;
    QString separator;
    QString rowEnd;
};

Layout layoutOf(const Table &table, const QList<int> &columns, CopyFormat format)
{
    const auto joined = [&](const QString &separator, auto spell) {
        QStringList parts;
        for (const int column : columns)
            parts.append(spell(table.columns().at(column)));
        return parts.join(separator);
    };
    if (format == CopyFormat::Markdown) {
        const QString names = joined(u" | "_s, [](const Column &c) { return forMarkdown(c.name); });
        const QString rule = joined(u" | "_s, [](const Column &c) { return isNumeric(c.type) ? u"--:"_s : u"---"_s; });
        return {u"| %1 |\n| %2 |\n"_s.arg(names, rule), u"| "_s, u" | "_s, u" |\n"_s};
    }
    if (format == CopyFormat::Insert) {
        const QString names = joined(u", "_s, [](const Column &c) { return quoted(c.name, u'"'); });
        return {{}, u"INSERT INTO result (%1) VALUES ("_s.arg(names), u", "_s, u");\n"_s};
    }
    const QString names = joined(u"\t"_s, [](const Column &c) { return forSpreadsheet(c.name); }) + u'\n';
    return {format == CopyFormat::TsvWithHeader ? names : QString(), {}, u"\t"_s, u"\n"_s};
}

} // namespace

Result<QString> formatCells(const Table &table, const std::vector<quint32> &rows, const QList<int> &columns,
                            CopyFormat format)
{
    if (format == CopyFormat::Tsv && rows.size() == 1 && columns.size() == 1)
        return table.cell(rows.front(), columns.front()).toString();
    const Layout layout = layoutOf(table, columns, format);
    QString text = layout.header;
    for (const quint32 row : rows) {
        QStringList cells;
        for (const int column : columns)
            cells.append(formatCell(table.cell(row, column), format));
        text += layout.rowStart + cells.join(layout.separator) + layout.rowEnd;
        if (text.size() > maxCopyBytes) {
            return fail(tr("The selection is larger than %1 MiB.").arg(maxCopyBytes >> 20),
                        tr("Select fewer rows, or export the result to a file."));
        }
    }
    return text;
}

QString cellPreview(const Cell &cell, qsizetype maxBytes)
{
    if (isNested(cell.type))
        return cellPreview({readableText(cell)}, maxBytes);
    constexpr char16_t controlPictures = 0x2400;
    qsizetype size = std::min<qsizetype>(maxBytes, std::ssize(cell.text));
    const bool cut = size < std::ssize(cell.text);
    while (cut && size > 0 && (static_cast<uchar>(cell.text[size]) & 0xC0) == 0x80)
        --size;
    QString text = QString::fromUtf8(QByteArrayView(cell.text).first(size));
    for (QChar &c : text) {
        if (c.unicode() < u' ')
            c = c == u'\n' ? u'↵' : c == u'\t' ? u'⇥' : static_cast<char16_t>(controlPictures + c.unicode());
    }
    return cut ? text + u'…' : text;
}

QString indentJson(QStringView json)
{
    constexpr int maxIndentLevels = 40; // deeper nesting would square the text's size
    QString out;
    int depth = 0;
    bool inString = false;
    bool escaped = false;
    const auto newLine = [&] { out += u'\n' + QString(2 * std::clamp(depth, 0, maxIndentLevels), u' '); };
    for (const QChar c : json) {
        if (inString) {
            out += c;
            inString = escaped || c != u'"';
            escaped = !escaped && c == u'\\';
            continue;
        }
        if (c.isSpace())
            continue;
        const bool opened = out.endsWith(u'{') || out.endsWith(u'[');
        const bool closes = c == u'}' || c == u']';
        depth += int{opened} - int{closes};
        if (opened != closes || out.endsWith(u','))
            newLine();
        out += c;
        if (c == u':')
            out += u' ';
        inString = c == u'"';
    }
    return out;
}

} // namespace lineup
