#include "core/workbench/openworkbook.h"

#include <QtConcurrentRun>

namespace lineup {

OpenWorkbook::OpenWorkbook(Workbench *workbench, QObject *parent) : QObject(parent), m_workbench(workbench)
{
    m_worker.setMaxThreadCount(1);
}

void OpenWorkbook::open(const QString &path, bool show)
{
    QtConcurrent::run(&m_worker, &Workbook::read, QFileInfo(path).absoluteFilePath())
        .then(this, [this, show](const Result<Workbook> &workbook) {
            if (!workbook) {
                Q_EMIT failed(workbook.error());
                return;
            }
            close();
            m_file = std::make_shared<Workbook>(*workbook);
            m_path = workbook->path;
            m_steps = workbook->steps;
            Q_EMIT changed();
            if (show) {
                showStep(0);
                Q_EMIT opened();
            }
        });
}

void OpenWorkbook::saveAs(const QString &path)
{
    if (m_path.isEmpty()) {
        const std::optional<Record> first = stepFromPanes();
        if (!first)
            return;
        m_steps = {*first};
        m_current = 0;
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_file = std::make_shared<Workbook>(m_path);
    write();
    Q_EMIT opened();
}

void OpenWorkbook::close()
{
    if (std::exchange(m_failed, false)) {
        for (const Record &step : std::as_const(m_steps))
            Q_EMIT dropped(step);
    }
    m_path.clear();
    m_steps.clear();
    m_current = -1;
    Q_EMIT changed();
}

void OpenWorkbook::showStep(int index)
{
    if (index < 0 || index >= m_steps.size())
        return;
    m_current = index;
    m_workbench->show(m_steps.at(index));
    Q_EMIT changed();
}

std::optional<Record> OpenWorkbook::stepFromPanes()
{
    Record step = m_workbench->record(Workbench::Texts::AsShown);
    if (const Result<> fits = Workbook::check(step); !fits) {
        Q_EMIT failed(fits.error());
        return std::nullopt;
    }
    return step;
}

void OpenWorkbook::addStep()
{
    if (const std::optional<Record> step = stepFromPanes()) {
        m_current = m_current < 0 ? int(m_steps.size()) : m_current + 1;
        m_steps.insert(m_current, *step);
        write();
    }
}

void OpenWorkbook::saveStep()
{
    if (m_current < 0) {
        addStep();
    } else if (std::optional<Record> step = stepFromPanes()) {
        step->caption = m_steps.at(m_current).caption;
        Q_EMIT dropped(std::exchange(m_steps[m_current], *step));
        write();
    }
}

void OpenWorkbook::setCaption(int index, const QString &caption)
{
    if (index < 0 || index >= m_steps.size())
        return;
    m_steps[index].caption = caption.trimmed();
    write();
}

void OpenWorkbook::moveStep(int index, int places)
{
    if (std::min(index, index + places) < 0 || std::max(index, index + places) >= m_steps.size())
        return;
    m_steps.swapItemsAt(index, index + places);
    m_current = m_current == index ? index + places : m_current == index + places ? index : m_current;
    write();
}

void OpenWorkbook::removeStep(int index)
{
    if (index < 0 || index >= m_steps.size())
        return;
    Q_EMIT dropped(m_steps.takeAt(index));
    m_current = m_current == index ? -1 : m_current - int(m_current > index);
    write();
}

void OpenWorkbook::write()
{
    ++m_writes;
    QtConcurrent::run(&m_worker, [file = m_file, steps = m_steps] {
        file->steps = steps;
        return file->write();
    }).then(this, [this](const Result<> &written) {
        --m_writes;
        m_failed = !written;
        if (!written)
            Q_EMIT failed(written.error());
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

} // namespace lineup
