#pragma once

#include "core/documents/records/changes.h"
#include "core/workbench/review.h"

namespace lineup {

// What has changed between two runs, system by system.
class RunReview : public Review
{
public:
    RunReview(const Record &earlier, const Record &later);

    [[nodiscard]] Page page() const override;

private:
    QString m_subject;
    std::optional<Result<QList<Change>>> m_changes;
};

} // namespace lineup
