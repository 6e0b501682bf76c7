#pragma once

#include <QTemporaryDir>
#include <QTimer>

#include <functional>
#include <memory>

namespace lineup {

// Gives each visitor a new window, with a workspace and files of its own. A visit ends after a time without input.
class Kiosk : public QObject
{
    Q_OBJECT
public:
    // Opens the windows of a visit, and keeps its files in the folder. They close when the pointer is dropped.
    using Opener = std::function<std::shared_ptr<void>(const QString &folder)>;

    Kiosk(std::chrono::milliseconds idle, Opener open);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Visit {
        QTemporaryDir folder;
        std::shared_ptr<void> windows;
    };
    void beginVisit();

    Opener m_open;
    QTimer m_idle; // It outlives the visit, whose windows send events to the filter as they close.
    std::unique_ptr<Visit> m_visit;
};

} // namespace lineup
