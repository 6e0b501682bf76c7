#include "core/model/catalog/catalog.h"

#include "core/base/paths.h"
#include "core/model/catalog/builtins.h"
#include "core/model/catalog/dialectkeys.h"
#include "core/model/catalog/languages.h"
#include "core/model/catalog/tomlfile.h"
#include "core/model/catalog/versions.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <QMutex>
#include <algorithm>

namespace lineup {
namespace {

constexpr int tasksFormat = 1;
constexpr int maxNumber = std::numeric_limits<int>::max();

// The file in `folder` that holds a sample, whatever its extension, or an empty string.
QString sampleFile(const QString &folder, const QString &sampleId)
{
    const QFileInfoList files = QDir(folder).entryInfoList({sampleId + u".*"_s}, QDir::Files, QDir::Name);
    const auto found = std::ranges::find(files, sampleId, &QFileInfo::completeBaseName);
    return found == files.end() ? QString() : found->filePath();
}

void readTexts(TomlFile &file, const toml::table &parent, std::string_view key, auto &texts)
{
    if (const toml::table *table = file.subtable(parent, key)) {
        for (const auto &[task, node] : *table)
            file.read(*table, task.str(), texts[QString::fromUtf8(task.str())]);
    }
}

void readVersions(TomlFile &file, System &system)
{
    System::Versions &versions = system.versions;
    versions.pinned = versions.pinned || (!versions.standard.isEmpty() && versions.standard != system.version);
    versions.standard = system.version;
    if (const toml::table *table = file.subtable(file.root(), "versions")) {
        file.allowOnly(*table, {u"oldest"_s, u"engine_file"_s});
        file.read(*table, "oldest", versions.oldest);
        file.read(*table, "engine_file", versions.engineFile);
    }
}

void readManifest(TomlFile &file, const Languages &languages, System &system)
{
    const toml::table &root = file.root();
    file.allowOnly(root, {u"format"_s,    u"extends"_s,   u"name"_s,     u"version"_s,      u"language"_s,
                          u"syntax"_s,    u"licence"_s,   u"homepage"_s, u"architecture"_s, u"redistributable"_s,
                          u"port"_s,      u"client"_s,    u"dialect"_s,  u"samples"_s,      u"language_name"_s,
                          u"extension"_s, u"collation"_s, u"settings"_s, u"types"_s,        u"versions"_s,
                          u"cpu_flags"_s, u"dumps"_s,     u"kind"_s,     u"advantage"_s,    u"load"_s,
                          u"notice"_s,    u"released"_s});
    const QString inheritedLanguage = system.language;
    const QString inheritedExtension = system.extension;
    for (const auto &[key, value] : {std::pair{"name", &system.name},
                                     {"version", &system.version},
                                     {"language", &system.language},
                                     {"syntax", &system.syntax},
                                     {"licence", &system.licence},
                                     {"homepage", &system.homepage}}) {
        file.read(root, key, *value);
        if (value->isEmpty())
            file.reject(root, tr("%1 is missing.").arg(QLatin1StringView(key)),
                        tr("Add %1 = \"...\" above the first [section].").arg(QLatin1StringView(key)));
    }
    readVersions(file, system);
    if (root.contains("version"))
        system.released.clear();
    file.read(root, "released", system.released);
    file.read(root, "notice", system.notice);
    file.read(root, "kind", system.kind);
    if (system.language != inheritedLanguage)
        languages.describe(file, system);
    file.read(root, "language_name", system.languageName);
    file.read(root, "extension", system.extension);
    system.extension = system.extension.toLower();
    file.read(root, "architecture", system.architecture);
    if (const toml::node *node = root.get("architecture");
        node && system.architecture != u"amd64" && system.architecture != u"arm64")
        file.reject(*node, tr("the architecture \"%1\" is unknown.").arg(system.architecture),
                    tr("Use amd64 or arm64."));
    file.read(root, "cpu_flags", system.cpuFlags);
    file.read(root, "redistributable", system.redistributable);
    file.read(root, "port", system.port, 1, 65535);
    file.read(root, "client", system.client);
    file.read(root, "collation", system.collation);
    file.read(root, "settings", system.settings);
    file.read(root, "advantage", system.advantage);
    readTexts(file, root, "types", system.typeQueries);
    if (system.language != inheritedLanguage || (system.extension != inheritedExtension && !system.dialect.isSql))
        system.dialect = languages.dialectOf(system);
    if (const toml::table *dialect = file.subtable(root, "dialect"))
        readDialect(file, *dialect, system.dialect);

    // A sample of its own fills a gap of the system that it extends.
    system.missingSamples.removeIf(
        [&](const auto &gap) { return !sampleFile(system.folder + u"/samples"_s, gap.key()).isEmpty(); });
    if (const toml::table *samples = file.subtable(root, "samples")) {
        file.allowOnly(*samples, {u"missing"_s, u"deviations"_s});
        readTexts(file, *samples, "missing", system.missingSamples);
        readTexts(file, *samples, "deviations", system.deviations);
    }
}

// `extenders` are the systems that wait for this one.
Result<System> readSystem(const QString &id, const QMap<QString, QString> &folders, const Languages &languages,
                          const QStringList &extenders = {})
{
    const QString folder = folders[id];
    if (!Catalog::isId(id))
        return fail(tr("The name of %1 cannot be a system's id.").arg(folder),
                    tr("Rename the folder, with up to 40 lower-case letters, digits, dots and dashes."));
    Result<TomlFile> file = TomlFile::open(folder + u"/system.toml"_s, Catalog::manifestFormat);
    LINEUP_TRY(file);

    System system;
    QString parentId;
    file->read(file->root(), "extends", parentId);
    if (!parentId.isEmpty()) {
        const toml::node &node = *file->root().get("extends");
        if (!folders.contains(parentId))
            file->reject(node, tr("it extends \"%1\", and there is no such system.").arg(parentId),
                         tr("Use one of: %1.").arg(folders.keys().join(u", "_s)));
        if (extenders.contains(id))
            file->reject(node, tr("%1 extends itself, in a circle.").arg(id), tr("Extend another system."));
        LINEUP_TRY(file->status());
        const Result<System> parent = readSystem(parentId, folders, languages, extenders + QStringList{id});
        LINEUP_TRY(parent);
        system = *parent;
    }
    system.id = id;
    system.folder = folder;
    system.recipeFolders.append(folder);
    readManifest(*file, languages, system);
    LINEUP_TRY(file->status());
    return system;
}

Sample readSample(TomlFile &file, const toml::table &task)
{
    Sample sample;
    file.allowOnly(task, {u"id"_s, u"title"_s, u"group"_s, u"order_by"_s, u"limit"_s, u"tour"_s, u"dataset"_s});
    file.read(file.root(), "dataset", sample.dataset);
    file.read(task, "dataset", sample.dataset);
    file.read(task, "id", sample.id);
    file.read(task, "title", sample.title);
    file.read(task, "group", sample.group);
    file.read(task, "tour", sample.tour);
    int limit = 0;
    file.read(task, "limit", limit, 1, maxNumber);
    if (limit > 0)
        sample.limit = limit;
    if (const toml::array *columns = task["order_by"].as_array()) {
        for (const toml::node &column : *columns)
            sample.orderBy.append(column.value_or(1) - 1);
    }
    return sample;
}

Result<QList<Sample>> readSamples()
{
    Result<TomlFile> file = TomlFile::open(paths::shipped(u"resources/samples/tasks.toml"_s), tasksFormat);
    LINEUP_TRY(file);
    QList<Sample> samples;
    if (const toml::array *tasks = file->root()["task"].as_array(); tasks && tasks->is_array_of_tables()) {
        for (const toml::node &task : *tasks)
            samples.append(readSample(*file, *task.as_table()));
    }
    LINEUP_TRY(file->status());
    return samples;
}

Result<QString> readText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()), tr("Check the file's permissions."));
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decode(file.readAll());
    if (decode.hasError())
        return fail(tr("%1 is not UTF-8 text.").arg(path), tr("Save it as UTF-8."));
    return text;
}

} // namespace

QString System::plainId() const
{
    return versions::systemOf(id);
}

QString System::nameAndVersion() const
{
    return name.endsWith(u' ' + version) ? name : name + u' ' + version;
}

QString System::datedVersion() const
{
    return released.isEmpty() || version != versions.standard ? version : u"%1 (%2)"_s.arg(version, released);
}

QString System::heading() const
{
    return kind.isEmpty() ? languageName : u"%1, %2"_s.arg(languageName, kind);
}

QJsonObject System::toJson() const
{
    return {{u"id"_s, id},
            {u"name"_s, name},
            {u"language"_s, language},
            {u"language_name"_s, languageName},
            {u"version"_s, version},
            {u"released"_s, version == versions.standard ? released : QString()},
            {u"kind"_s, kind},
            {u"licence"_s, licence},
            {u"notice"_s, notice},
            {u"homepage"_s, homepage},
            {u"architecture"_s, architecture},
            {u"collation"_s, collation},
            {u"settings"_s, settings},
            {u"redistributable"_s, redistributable}};
}

bool Catalog::isId(const QString &text)
{
    static const QRegularExpression pattern(uR"(\A[a-z0-9][a-z0-9._-]{0,39}\z)"_s);
    return pattern.match(text).hasMatch();
}

bool Catalog::isIdWithAnyVersion(const QString &text)
{
    return isId(versions::systemOf(text)) &&
           (!text.contains(u'@') || versions::isWellFormed(versions::versionOf(text)));
}

QString Catalog::userFolder()
{
    return paths::config() + u"/systems"_s;
}

Result<Catalog> Catalog::load()
{
    return load(QStringList{paths::shipped(u"systems"_s), userFolder()} + paths::inBundles(u"systems"_s));
}

Result<Catalog> Catalog::load(const QStringList &systemFolders)
{
    Catalog catalog;
    Result<QList<Sample>> samples = readSamples();
    LINEUP_TRY(samples);
    for (const Sample &sample : std::as_const(*samples))
        (sample.dataset == samples->first().dataset ? catalog.m_samples : catalog.m_otherSamples) << sample;
    const Result<Languages> languages = Languages::load();
    LINEUP_TRY(languages);

    QMap<QString, QString> folders;
    for (const QString &parent : systemFolders) {
        for (const QFileInfo &entry : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString id = entry.fileName();
            if (!QFile::exists(entry.filePath() + u"/system.toml"_s))
                continue;
            if (folders.contains(id))
                catalog.m_problems[id] = {
                    tr("%1 is left out, because %2 has the same id.").arg(entry.filePath(), folders[id]),
                    tr("Rename the folder. To build on the other, add: extends = \"%1\"").arg(id)};
            else
                folders[id] = entry.absoluteFilePath();
        }
    }
    for (const QString &id : folders.keys()) {
        if (const Result<System> system = readSystem(id, folders, *languages))
            catalog.m_systems.append(*system);
        else
            catalog.m_problems[id] = system.error();
    }
    return catalog;
}

std::shared_ptr<const System> Catalog::known(const QString &id, const QString &language)
{
    static QMutex mutex;
    static QHash<std::pair<QString, QString>, std::shared_ptr<const System>> systems;
    const QMutexLocker lock(&mutex);
    if (const auto found = systems.value({id, language}))
        return found;
    const Catalog catalog = load().value_or(Catalog());
    for (const System &system : catalog.systems() + QList{catalog.system(id).value_or(System())})
        systems.insert({system.id, system.language}, std::make_shared<const System>(system));
    std::shared_ptr<const System> &entry = systems[{id, language}];
    if (!entry) {
        System stranger{.id = id, .name = id, .language = language};
        stranger.dialect = Languages::load().value_or(Languages()).dialectOf(stranger);
        entry = std::make_shared<const System>(stranger);
    }
    return entry;
}

Result<System> Catalog::system(const QString &id) const
{
    if (id.contains(u'@')) {
        const QString version = versions::versionOf(id);
        const Result<System> plain = system(versions::systemOf(id));
        LINEUP_TRY(plain);
        if (versions::isWellFormed(version))
            return versions::at(*plain, version);
        return fail(tr("\"%1\" is not a version of %2.").arg(version, plain->name),
                    version.contains(u'/') || version.endsWith(u".whl")
                        ? tr("Give your own build a name first: lineup versions %1 --add NAME PATH").arg(plain->id)
                        : tr("`lineup versions %1` lists them.").arg(plain->id));
    }
    if (const auto found = std::ranges::find(m_systems, id, &System::id); found != m_systems.end())
        return *found;
    if (m_problems.contains(id))
        return std::unexpected(m_problems[id]);
    QStringList ids;
    for (const System &known : m_systems)
        ids.append(known.id);
    return fail(tr("There is no system \"%1\".").arg(id), tr("Choose one of: %1.").arg(ids.join(u", "_s)));
}

QList<Sample> Catalog::samplesFor(const QString &dataset) const
{
    const builtins::Generator *generator = builtins::generatorOf(dataset);
    QList<Sample> own = m_otherSamples;
    own.removeIf([&](const Sample &sample) { return !generator || sample.dataset != generator->id; });
    return own.isEmpty() ? m_samples : own;
}

Result<Sample> Catalog::sample(const QString &id) const
{
    const QList<Sample> all = m_samples + m_otherSamples;
    if (const auto found = std::ranges::find(all, id, &Sample::id); found != all.end())
        return *found;
    return fail(tr("There is no sample \"%1\".").arg(id), tr("Run `lineup samples` to list them."));
}

QString Catalog::deviationFile(const System &system, const QString &sampleId, const QString &dataset)
{
    const QString name = u"/samples/expected/%1@%2.json"_s.arg(sampleId, QString(dataset).replace(u':', u'-'));
    for (const QString &folder : system.recipeFolders | std::views::reverse) {
        if (QFile::exists(folder + name))
            return folder + name;
    }
    return system.folder + name;
}

Result<QString> Catalog::sampleText(const System &system, const QString &sampleId)
{
    const QString remedy = tr("Choose another sample or system, or write the query yourself.");
    if (const auto gap = system.missingSamples.constFind(sampleId); gap != system.missingSamples.cend())
        return fail(tr("%1 lacks this sample: %2").arg(system.name, *gap), remedy);

    const QString shared = paths::shipped(u"resources/samples/"_s + system.language);
    QStringList folders{shared};
    for (const QString &folder : system.recipeFolders)
        folders.prepend(folder + u"/samples"_s);
    for (const QString &folder : std::as_const(folders)) {
        if (const QString path = sampleFile(folder, sampleId); !path.isEmpty())
            return readText(path);
    }
    if (sampleId.startsWith(u"tour-"_s))
        return fail(tr("This sample compares dialects of SQL, and %1 has another language.").arg(system.name), remedy);
    return fail(tr("The sample %1 has not been written for %2.").arg(sampleId, system.name), remedy);
}

} // namespace lineup
