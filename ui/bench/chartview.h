#pragma once

#include "core/base/error.h"
#include "core/features/bench/canvas.h"

#include <QScrollArea>
#include <QTimer>

namespace lineup {

// Shows the charts that reports hold, drawn again for its width and the theme.
class ChartView : public QScrollArea
{
    Q_OBJECT
public:
    using Source = std::function<QList<bench::Chart>(const bench::ChartStyle &)>;

    ChartView(const QString &name, Source source);

    void redraw();

protected:
    bool viewportEvent(QEvent *event) override;

private:
    class Picture;

    Source m_source;
    Picture *m_picture;
    QTimer m_redrawSoon;
};

// The whole of `lineup-gui --paint SVG PNG`, through which the command line exports pictures. It gives the exit status.
int paintSvg(char **arguments);

} // namespace lineup
