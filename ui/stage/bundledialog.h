#pragma once

#include "core/features/talks/bundles.h"
#include "core/model/catalog/catalog.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace lineup {

// Makes or opens a bundle, and shows how that goes. Closing it stops the work.
class BundleDialog : public QDialog
{
    Q_OBJECT
public:
    // Offers `systems` with `dataset`, and the workbook if there is one. Those in `chosen` start ticked.
    static void create(QWidget *parent, const QList<System> &systems, const QStringList &chosen, const QString &dataset,
                       const QString &workbook);
    static BundleDialog *unpack(QWidget *parent, const QString &file);
    ~BundleDialog() override;

Q_SIGNALS:
    void workbookReady(const QString &path);

private:
    BundleDialog(const QString &title, QWidget *parent);
    Request begin(const QString &activity);
    [[nodiscard]] bool succeeded(const Result<BundleInfo> &outcome);
    [[nodiscard]] BundleOrder order() const;
    void goOn();
    void save(const QString &file);

    Client m_client;
    std::stop_source m_working;
    QString m_dataset;
    QString m_workbookPath;
    QListWidget *m_systems;
    QCheckBox *m_workbook;
    QCheckBox *m_program;
    QLabel *m_status;
    QPushButton *m_next = nullptr;
    bool m_planned = false;
};

} // namespace lineup
