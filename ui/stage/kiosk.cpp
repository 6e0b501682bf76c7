#include "ui/stage/kiosk.h"

#include <QClipboard>

namespace lineup {

Kiosk::Kiosk(std::chrono::milliseconds idle, Opener open) : m_open(std::move(open))
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(idle);
    m_idle.callOnTimeout(this, &Kiosk::beginVisit);
    qApp->installEventFilter(this);
    beginVisit();
}

bool Kiosk::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool begins = type == QEvent::KeyPress || type == QEvent::Shortcut || type == QEvent::MouseButtonPress ||
                        type == QEvent::Wheel || type == QEvent::TouchBegin || type == QEvent::Drop;
    if (begins || (type == QEvent::MouseMove && m_idle.isActive()))
        m_idle.start();
    return false;
}

// The last visit ends only after the next has begun, so that the program and the service go on.
void Kiosk::beginVisit()
{
    auto visit = std::make_unique<Visit>();
    visit->windows = m_open(visit->folder.path());
    m_visit = std::move(visit);
    QApplication::clipboard()->clear();
}

} // namespace lineup
