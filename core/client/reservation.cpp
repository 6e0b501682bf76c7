#include "core/client/reservation.h"

#include "core/protocol/link.h"

namespace lineup {

Reservation::Reservation(std::shared_ptr<Stream> stream, Key key)
    : m_held(stream.get(), Cancel{stream}), m_key(std::move(key))
{
}

void Reservation::Cancel::operator()(Stream *stream) const
{
    stream->cancel();
}

} // namespace lineup
