#include "core/base/paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace lineup::paths {
namespace {

QString folder(QStandardPaths::StandardLocation location, const QString &nameInHome)
{
    const QString home = qEnvironmentVariable("LINEUP_HOME");
    if (home.isEmpty())
        return QStandardPaths::writableLocation(location) + u"/lineup"_s;
    return QDir::cleanPath(QDir(home).absoluteFilePath(nameInHome));
}

QString inPrefix(const QString &relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../"_s + relative);
}

} // namespace

QString cache()
{
    return folder(QStandardPaths::GenericCacheLocation, u"cache"_s);
}

QString data()
{
    return folder(QStandardPaths::GenericDataLocation, u"data"_s);
}

QString config()
{
    return folder(QStandardPaths::GenericConfigLocation, u"config"_s);
}

QString bundles()
{
    return data() + u"/bundles"_s;
}

QStringList inBundles(const QString &relative)
{
    QStringList found;
    for (const QFileInfo &bundle : QDir(bundles()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (const QString path = bundle.filePath() + u'/' + relative; QFileInfo::exists(path))
            found << path;
    }
    return found;
}

QString shipped(const QString &relative)
{
    return inPrefix(u"share/lineup/"_s + relative);
}

QString tools()
{
    return inPrefix(u"libexec/lineup"_s);
}

} // namespace lineup::paths
