#pragma once

#include "core/service/operations.h"

// Files that a client on another machine sends, to make a dataset of. They are kept until then, so that an upload that
// broke off resumes.
namespace lineup::service {

Reply uploaded(Call call);
Reply upload(Call call);
Reply removeUpload(Call call);

} // namespace lineup::service
