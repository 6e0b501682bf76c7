#pragma once

#include "core/documents/datafiles/preview.h"

#include <QTabWidget>

namespace lineup {

// The first rows of each file, under a choice of type for each column.
class ImportPreview : public QTabWidget
{
    Q_OBJECT
public:
    explicit ImportPreview(QWidget *parent = nullptr);

    void setTables(const QList<TablePreview> &tables);
    // The types that the user chose, as COLUMN=TYPE.
    [[nodiscard]] QStringList corrections() const;
    void forgetCorrections() { m_chosen.clear(); }

Q_SIGNALS:
    void corrected();

private:
    QWidget *makePage(const TablePreview &table);
    QWidget *makeChooser(const QString &column, const QString &type);

    QMap<QString, QString> m_chosen; // by column
};

} // namespace lineup
