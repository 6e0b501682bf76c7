#pragma once

#include "core/run/runner.h"
#include "tests/result/tables.h"

namespace lineup::test {

// A run that has ended. An empty `sql` stands for a language whose order cannot be read.
inline Run runOf(const QString &label, const TablePtr &table, const QString &sql = {}, double seconds = 1)
{
    return {{{label.toLower()}, label, sql.isEmpty() ? u"dataframe"_s : u"sql"_s, sql.isEmpty() ? u"frame"_s : sql},
            Answer{.table = table, .seconds = seconds, .version = u"1.0"_s}};
}

} // namespace lineup::test
