#pragma once

#include <QString>

#include <memory>

namespace lineup {

class Stream;

// Keeps an instance for one script. Until it is released or destroyed, or the client hangs up, only calls that carry
// its key reach the instance, and the instance is neither paused nor put on disk. Every other call waits, also the
// holder's own reset or checkpoint. Its release must never wait for another reservation to be granted.
class Reservation
{
public:
    // It does not keep the reservation alive, and a call that carries it afterwards fails. Empty for none.
    struct Key {
        QString id;
    };

    Reservation() = default;
    Reservation(std::shared_ptr<Stream> stream, Key key);

    [[nodiscard]] const Key &key() const { return m_key; }
    void release() { m_held.reset(); }

private:
    struct Cancel {
        std::shared_ptr<Stream> owner;
        void operator()(Stream *stream) const;
    };

    std::unique_ptr<Stream, Cancel> m_held;
    Key m_key;
};

} // namespace lineup
