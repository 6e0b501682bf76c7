#pragma once

#include "core/model/table/table.h"

namespace lineup {

// How a grid shows a result. It changes nothing that is compared.
struct RowArrangement {
    int sortColumn = -1; // none
    bool descending = false;
    QString filter; // keeps the rows in which a cell holds it, whatever its case

    [[nodiscard]] bool isNatural() const { return sortColumn < 0 && filter.isEmpty(); }
};

// Indexes of rows. Numbers sort by value, text by its bytes, and NULL comes last. Ties keep their order.
std::vector<quint32> arrangeRows(const Table &table, const RowArrangement &arrangement);

} // namespace lineup
