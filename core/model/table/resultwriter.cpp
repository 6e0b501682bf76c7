#include "core/model/table/resultfile.h"

#include <QIODevice>
#include <QJsonDocument>

namespace lineup {
namespace {

constexpr qsizetype flushBytes = 1 << 16;

// QJsonDocument would need each cell in UTF-16 and the whole result in memory.
void appendString(QByteArray &out, std::string_view text)
{
    out += '"';
    size_t plain = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const auto byte = uchar(text[i]);
        if (byte >= 0x20 && byte != '"' && byte != '\\')
            continue;
        out.append(text.substr(plain, i - plain));
        plain = i + 1;
        if (byte == '\n')
            out += "\\n";
        else if (byte == '\t')
            out += "\\t";
        else if (byte < 0x20)
            out += "\\u00" + QByteArray(1, char(byte)).toHex();
        else
            out.append('\\').append(char(byte));
    }
    out.append(text.substr(plain)).append('"');
}

void appendRow(QByteArray &out, const Table &table, qint64 index)
{
    const Table::Row row = table.row(index);
    out += '[';
    for (int column = 0; column < table.columnCount(); ++column) {
        if (column > 0)
            out += ',';
        const Cell cell = row[column];
        if (cell.null) {
            out += "null";
        } else if (table.columns()[column].type == Type::Mixed) {
            out.append("[\"").append(QByteArrayView(typeName(cell.type))).append("\",");
            appendString(out, cell.text);
            out += ']';
        } else {
            appendString(out, cell.text);
        }
    }
    out += ']';
}

} // namespace

Result<> writeResult(QIODevice &out, const Table &table, QJsonObject details)
{
    const auto cannotWrite = [&out] {
        return fail(tr("Cannot write the result: %1.").arg(out.errorString()), tr("Check that there is space for it."));
    };
    details.remove(u"rows");
    details[u"format"] = ResultFile::format;
    details[u"columns"] = columnsToJson(table.columns());
    details[u"truncated"] = table.truncated();
    QByteArray text = QJsonDocument(details).toJson(QJsonDocument::Compact).chopped(1) + ",\"rows\":[";
    for (qint64 row = 0; row < table.rowCount(); ++row) {
        text += row == 0 ? "\n" : ",\n";
        appendRow(text, table, row);
        if (text.size() >= flushBytes) {
            if (out.write(text) != text.size())
                return cannotWrite();
            text.resize(0);
        }
    }
    text += "]}";
    if (out.write(text) != text.size())
        return cannotWrite();
    return {};
}

} // namespace lineup
