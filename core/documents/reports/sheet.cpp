#include "core/documents/reports/sheet.h"

#include "core/model/table/value.h"
#include "core/model/table/visible.h"

#include <QIODevice>

namespace lineup {
namespace {

using Entry = Sheet::Entry;
using Spell = QByteArray (*)(const Entry &);

QByteArray joined(const std::vector<Entry> &row, Spell spell, QByteArrayView separator)
{
    QByteArrayList cells;
    for (const Entry &entry : row)
        cells << spell(entry);
    return cells.join(separator);
}

QByteArray headerOf(const Sheet &sheet, Spell spell, QByteArrayView separator)
{
    QByteArrayList cells;
    for (const QString &name : sheet.header)
        cells << spell({{name.toStdString()}});
    return cells.join(separator);
}

// NULL is nothing, and '' is a pair of quotes.
QByteArray csvCell(const Entry &entry)
{
    const std::string_view text = entry.cell.text;
    QByteArray cell(text.data(), qsizetype(text.size()));
    // A spreadsheet would run it as a formula.
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string_view::npos && std::string_view("=+-@").contains(text[first]) &&
        !(isNumeric(entry.cell.type) && isWellSpelled(entry.cell)))
        cell.prepend('\'');
    if (entry.cell.null || (!text.empty() && text.find_first_of("\",;\t\r\n") == std::string_view::npos))
        return cell;
    return '"' + cell.replace('"', "\"\"") + '"';
}

QByteArray markdownText(const QString &text)
{
    QByteArray escaped;
    for (const char byte : text.toUtf8()) {
        if (std::string_view("\\`*_[]<>|&~#!$").contains(byte))
            escaped += '\\';
        escaped += byte == '\n' || byte == '\r' ? ' ' : byte;
    }
    return escaped;
}

QByteArray markdownCell(const Entry &entry)
{
    const QByteArray text = markdownText(visibleText(entry.cell, maxRowBytes));
    return entry.marked ? "**" + text + "**" : text;
}

QByteArray htmlText(const Entry &entry)
{
    return visibleText(entry.cell, maxRowBytes).toHtmlEscaped().toUtf8();
}

QByteArray htmlCell(const Entry &entry)
{
    const QByteArray text = entry.cell.null ? "<i>NULL</i>" : htmlText(entry);
    return (isNumeric(entry.cell.type) ? "<td class=\"number\">" : "<td>") +
           (entry.marked ? "<mark>" + text + "</mark>" : text) + "</td>";
}

} // namespace

void writeCsv(QIODevice &out, const Sheet &sheet)
{
    out.write(headerOf(sheet, csvCell, ",") + "\r\n");
    sheet.forEachRow([&](const std::vector<Entry> &row) { out.write(joined(row, csvCell, ",") + "\r\n"); });
}

void writeMarkdown(QIODevice &out, const Sheet &sheet)
{
    out.write("# " + markdownText(sheet.title) + "\n\n");
    for (const QString &paragraph : sheet.paragraphs)
        out.write(markdownText(paragraph) + "\n\n");
    out.write("| " + headerOf(sheet, markdownCell, " | ") + " |\n|" +
              QByteArray(" --- |").repeated(sheet.header.size()) + '\n');
    sheet.forEachRow(
        [&](const std::vector<Entry> &row) { out.write("| " + joined(row, markdownCell, " | ") + " |\n"); });
}

void writeHtml(QIODevice &out, const Sheet &sheet)
{
    const QByteArray title = sheet.title.toHtmlEscaped().toUtf8();
    out.write("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>" + title + R"(</title>
<style>
:root { color-scheme: light dark; font-family: sans-serif }
table { border-collapse: collapse }
th, td { border: 1px solid #8886; padding: 3px 8px; text-align: left; white-space: pre-wrap }
.number { text-align: right }
mark { font-weight: bold }
i { opacity: 0.6 }
</style>
<h1>)" + title +
              "</h1>\n");
    for (const QString &paragraph : sheet.paragraphs)
        out.write("<p>" + paragraph.toHtmlEscaped().toUtf8() + "</p>\n");
    out.write("<table>\n<tr><th>" + headerOf(sheet, htmlText, "</th><th>") + "</th></tr>\n");
    sheet.forEachRow([&](const std::vector<Entry> &row) { out.write("<tr>" + joined(row, htmlCell, {}) + "</tr>\n"); });
    out.write("</table>\n");
}

} // namespace lineup
