#pragma once

#include "core/base/error.h"

#include <QLockFile>
#include <QThreadPool>

#include <memory>

namespace lineup {

// Where one window keeps its texts and its layout: the first of window-1.json, window-2.json and so on that no other
// window holds. A damaged or newer file is passed over and left as it is.
class StateFile : public QObject
{
    Q_OBJECT
public:
    static constexpr int format = 1;

    explicit StateFile(const QString &folder);

    // Empty for a new file.
    [[nodiscard]] const QJsonObject &saved() const { return m_saved; }
    [[nodiscard]] const QList<Error> &problems() const { return m_problems; }

    // Replaces the file atomically, on another thread. The destructor waits for it.
    void write(QJsonObject state);

Q_SIGNALS:
    void failed(const lineup::Error &error);

private:
    QString m_path; // empty if nothing can be saved
    QJsonObject m_saved;
    QList<Error> m_problems;
    std::unique_ptr<QLockFile> m_lock;
    QThreadPool m_writer; // last, so that it ends while the lock is held
};

} // namespace lineup
