#pragma once

#include "core/client/connection.h"

namespace lineup {

// Does `add-dataset` on another machine, with files and folders of this one. What an earlier try has sent is not sent
// again.
QCoro::Task<Result<QJsonObject>> addDatasetByUpload(std::shared_ptr<Connection> connection, QJsonObject arguments,
                                                    Request request);

} // namespace lineup
