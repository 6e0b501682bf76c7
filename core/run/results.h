#pragma once

#include "core/run/comparer.h"
#include "core/sql/shape.h"

// The verdict on two results, with what their queries say of order and cuts. These calls block.
namespace lineup {

// One run's result of one statement.
struct Entry {
    int run = 0;
    const Run *of = nullptr;
    int index = 0;
    std::optional<Shape> shape;
    bool canWitness = false;

    static Entry in(const QList<Run> &runs, int run, int index);
    [[nodiscard]] const Outcome &outcome() const { return of->outcomes[index]; }
    [[nodiscard]] const Table &rows() const { return *outcome().rows; }
};

// `others` are all the results that answer the same question, which may know its shape and its ties.
Result<Pairing> compareResults(Comparer &comparer, const Entry &left, const Entry &right,
                               const QList<const Entry *> &others, const CompareOptions &options,
                               const std::stop_token &stop);

// A table without columns is the empty result of a language without a schema, and takes those of the other.
void fillInColumns(Pairing &pairing);

} // namespace lineup
