#pragma once

#include "core/client/connection.h"
#include "core/protocol/datasets.h"

namespace lineup {

// Does `add-dataset` on another machine, with files and folders of this one. What an earlier try has sent is not sent
// again.
ReplyTo<op::AddDataset> addDatasetByUpload(std::shared_ptr<Connection> connection, op::AddDataset dataset,
                                           Request request);

} // namespace lineup
