#pragma once

#include <QIODevice>

// A connection whose other end is the test.
class Wire : public QIODevice
{
public:
    Wire() { open(ReadWrite | Unbuffered); }

    void arrive(QByteArrayView bytes)
    {
        m_unread += bytes;
        Q_EMIT readyRead();
    }
    [[nodiscard]] bool isSequential() const override { return true; }

    QByteArray written;

protected:
    qint64 readData(char *data, qint64 limit) override
    {
        const qint64 size = std::min<qint64>(limit, m_unread.size());
        std::copy_n(m_unread.constData(), size, data);
        m_unread.remove(0, size);
        return size;
    }
    qint64 writeData(const char *data, qint64 size) override
    {
        written.append(data, size);
        return size;
    }

private:
    QByteArray m_unread;
};
