#pragma once

#include "core/run/comparer.h"

// The verdict on what two scripts did to their tables. These calls block.
namespace lineup {

// The tables of one run's instance, as they were after each statement.
class TableStates
{
public:
    explicit TableStates(const Run &run);

    [[nodiscard]] const Run &run() const { return *m_run; }
    // Of those that the statement changed.
    [[nodiscard]] QStringList keysAt(int statement) const;
    // Whether anything is known of that table, at any time.
    [[nodiscard]] bool knows(const QString &key) const;
    [[nodiscard]] TableImage after(int statement, const QString &key) const;

private:
    [[nodiscard]] static QString keyOf(const Outcome &outcome, const TableImage &image);

    const Run *m_run;
    QHash<QString, std::map<int, const TableImage *>> m_images;
    std::vector<int> m_listings; // the statements after which all tables were read
};

struct TablesAfter {
    int run;
    const TableStates *states;
    int statement;
};

// A difference in one table shows before any that could not be read.
Result<Pairing> compareTables(Comparer &comparer, const TablesAfter &left, const TablesAfter &right,
                              const QStringList &keys, const CompareOptions &options, const std::stop_token &stop);

} // namespace lineup
