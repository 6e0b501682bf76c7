#pragma once

#include "core/base/progress.h"
#include "core/model/catalog/catalog.h"
#include "core/protocol/target.h"
#include "core/verdict/compare.h"

#include <chrono>

namespace lineup {

// What one system is asked. A list of them is a step.
struct Question {
    Target target;
    QString label;    // the system's name for people: "PostgreSQL"
    QString language; // System::language
    QString text;
    std::optional<Sample> sample; // while the text is this sample's; it declares the order and limit
    std::optional<Error> gap;     // why it has no text, which is then its answer

    [[nodiscard]] std::shared_ptr<const System> system() const { return Catalog::known(target.system, language); }
};

// The rules under which a step is run and judged.
struct Policy {
    // When the tables that a script writes are read back.
    enum class Effects { AfterEach, AtEnd, Never };

    std::optional<int> baseline; // index of the run that the others are held against
    CompareOptions compare;      // its order, cuts and key are for the last result, and replace what the texts give
    bool settle = false;
    bool oneAtATime = false; // start all, then ask one after another, so that they do not compete for cores
    std::chrono::milliseconds timeout{0}; // for a whole script; 0 for none
    qint64 maxRows = maxResultRows;       // of each result
    Effects effects = Effects::AfterEach;
    // To hold a run against its own record: a statement of which that has no outcome is passed over.
    bool passesUnrecorded = false;
};

} // namespace lineup
