#include "core/base/paths.h"
#include "core/base/signals.h"
#include "ui/bench/chartview.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QMessageBox>

using namespace lineup;

int main(int argc, char *argv[])
{
    if (argc == 4 && argv[1] == "--paint"_L1)
        return paintSvg(argv);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qCritical("lineup-gui: there is no display to open the window on.\n"
                  "Start it from a desktop, or use the command line: lineup --help");
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"Lineup"_s);

    Result<Catalog> catalog = Catalog::load();
    if (!catalog) {
        QMessageBox message(QMessageBox::Critical, tr("Lineup cannot start"), catalog.error().text());
        message.setTextFormat(Qt::PlainText);
        message.exec();
        return 2;
    }
    StateFile state(paths::data() + u"/windows"_s);
    Workbench workbench(*std::move(catalog));
    MainWindow window(&workbench, &state);
    onTermination(&window, [&window] {
        window.close();
        QApplication::exit();
    });
    window.show();
    window.start(QApplication::arguments().value(1));
    return QApplication::exec();
}
