#pragma once

#include "app/cli/command.h"
#include "core/model/catalog/catalog.h"

namespace lineup::cli {

// What to run: TEXT, --file or --sample.
struct QueryText {
    static constexpr qint64 maxBytes = 1 << 20;

    QString text;
    QString file; // "-" for standard input
    QString sample;

    // Call it after the positional arguments that come before TEXT.
    void declare(CLI::App *command);
    [[nodiscard]] Result<QString> textFor(const System &system) const;

private:
    mutable std::optional<Result<QString>> m_fileText; // a pipe can be read only once
};

} // namespace lineup::cli
