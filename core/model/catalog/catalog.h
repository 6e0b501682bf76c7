#pragma once

#include "core/base/error.h"
#include "core/sql/dialect.h"

#include <QHash>
#include <QList>
#include <QMap>

#include <optional>

namespace lineup {

// One database engine: a folder with a system.toml.
struct System {
    // What tells its other versions from the one in its manifest.
    struct Versions {
        QString standard;    // the manifest's
        QString oldest;      // that its adapter can drive; empty for any
        QString engineFile;  // the program or library that a user's folder of binaries must hold
        bool pinned = false; // `version` is not the one that its recipe was written for
        QString ownBuild;    // the wheel or folder, once the service has found that `version` names one
    };

    QString id; // with @VERSION, as it was asked for, unless it is the manifest's
    QString folder;
    QStringList recipeFolders; // the systems that it extends, then its own folder
    QString name;
    QString version;
    QString language;     // an id, such as sql or dataframe
    QString languageName; // for people: "Query DSL"
    int languageRank = 0; // sorts languages as the system picker lists them
    bool portable = true; // whether its texts make sense to the other systems of its language
    QString extension;    // of the files in a suite that it can run, in lower case
    QString syntax;       // the name of a KSyntaxHighlighting definition
    QString kind;         // what it is listed under, within its language: "embedded"
    QString released;     // when its version came out, if that is an old one: "2020"
    QString licence;
    QString notice; // how its licence limits use or benchmarks, which users read before it is installed
    QString homepage;
    QString architecture = u"amd64"_s; // of its guest, by Debian's name
    QStringList cpuFlags;              // that its engine needs, as /proc/cpuinfo names them
    bool redistributable = true;
    int port = 0;                           // where the engine listens in its guest, or 0
    QString client;                         // how to connect to a forwarded port, with {port} for its number
    QHash<QString, QString> missingSamples; // task id to the reason
    QHash<QString, QString> deviations;     // task id to the cause
    QMap<QString, QString> typeQueries;     // for `lineup check`, by the name of the type
    QString collation;                      // its default, unless that is bytewise
    QString settings;                       // the other defaults that most often change answers, for people
    QString advantage;                      // what it builds unasked in a load that can speed up queries, for people
    Dialect dialect;
    Versions versions;

    [[nodiscard]] QString plainId() const; // without a version
    [[nodiscard]] bool hasOwnVersion() const { return id != plainId(); }
    [[nodiscard]] QString nameAndVersion() const;
    [[nodiscard]] QString datedVersion() const; // "19.2.7 (2020)"
    [[nodiscard]] QString heading() const;      // under which it is listed: "SQL, embedded"
    [[nodiscard]] QJsonObject toJson() const;
};

// One question, asked in each system's language.
struct Sample {
    QString id;
    QString title;
    QString group;
    QList<int> orderBy;          // sort columns, from 0
    std::optional<qint64> limit; // only where it may cut a group of ties
    qint64 offset = 0;
    bool tour = false; // engines are expected to disagree
    QString dataset;   // the id of the built-in one that it asks about, at any size
};

// The shipped systems and samples, and the user's own systems.
class Catalog
{
public:
    static constexpr int manifestFormat = 1;

    // Ids become parts of paths and of comma-separated lists.
    static bool isId(const QString &text);
    static bool isIdWithAnyVersion(const QString &text);
    static QString userFolder();

    static Result<Catalog> load();
    static Result<Catalog> load(const QStringList &systemFolders);

    // The system as it was when this process first asked. One that is not installed here, as a record may name it, has
    // only what its language tells. Any thread may call this.
    static std::shared_ptr<const System> known(const QString &id, const QString &language);

    [[nodiscard]] const QList<System> &systems() const { return m_systems; }
    // Those of the default dataset.
    [[nodiscard]] const QList<Sample> &samples() const { return m_samples; }
    // Those that ask about a built-in dataset, by its name. Any other name gives the default dataset's.
    [[nodiscard]] QList<Sample> samplesFor(const QString &dataset) const;
    // Why a folder is not among the systems, by its id.
    [[nodiscard]] const QMap<QString, Error> &problems() const { return m_problems; }
    // It takes SYSTEM@VERSION too, and leaves it to the service to say whether there is such a version.
    [[nodiscard]] Result<System> system(const QString &id) const;
    [[nodiscard]] Result<Sample> sample(const QString &id) const;

    // The error says why this system lacks the sample.
    [[nodiscard]] static Result<QString> sampleText(const System &system, const QString &sampleId);
    // The result file with the answer that a deviation expects. It need not exist.
    static QString deviationFile(const System &system, const QString &sampleId, const QString &dataset);

private:
    QList<System> m_systems;
    QList<Sample> m_samples;
    QList<Sample> m_otherSamples; // those of the other built-in datasets
    QMap<QString, Error> m_problems;
};

} // namespace lineup
