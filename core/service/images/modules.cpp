#include "core/service/images/modules.h"

#include <QRegularExpression>

namespace lineup::images {
namespace {

QString textOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

// May give more than the modules, but never fewer.
QStringList namesImportedBy(const QString &text)
{
    static const QRegularExpression import(
        uR"((?:from +\.|lineup_agent\.)(\w+)|from +(?:\.|lineup_agent) +import *(\([^)]*\)|(?:\\\r?\n|.)*))"_s);
    static const QRegularExpression betweenWords(uR"(\W+)"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : import.globalMatch(text))
        names << match.captured(1) << match.captured(2).split(betweenWords);
    return names;
}

} // namespace

QStringList unusedModules(const QString &package, const QStringList &recipeFolders)
{
    static const QRegularExpression byName(uR"(importlib|__import__|runpy)"_s);
    const QStringList python{u"*.py"_s};
    QStringList wanted{u"__init__"_s, u"__main__"_s};
    for (const QString &folder : recipeFolders) {
        for (const QFileInfo &file : QDir(folder).entryInfoList(python, QDir::Files)) {
            const QString text = textOf(file.filePath());
            if (text.contains(byName))
                return {};
            wanted << namesImportedBy(text);
        }
    }
    QStringList unused = QDir(package).entryList(python, QDir::Files);
    while (!wanted.isEmpty()) {
        if (const QString file = wanted.takeLast() + u".py"_s; unused.removeOne(file))
            wanted << namesImportedBy(textOf(package + u'/' + file));
    }
    return unused;
}

} // namespace lineup::images
