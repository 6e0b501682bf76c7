#pragma once

#include "core/model/table/table.h"

#include <functional>

class QIODevice;

namespace lineup {

// Rows to be written in a format that has no types.
struct Sheet {
    struct Entry {
        Cell cell;
        bool marked = false;
    };
    using TakeRow = std::function<void(const std::vector<Entry> &)>;

    QString title;
    QStringList paragraphs; // CSV has no place for these, nor for the title
    QStringList header;
    std::function<void(const TakeRow &)> forEachRow;
};

void writeCsv(QIODevice &out, const Sheet &sheet);
void writeMarkdown(QIODevice &out, const Sheet &sheet);
void writeHtml(QIODevice &out, const Sheet &sheet);

} // namespace lineup
