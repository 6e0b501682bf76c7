#include "ui/editor/highlighter.h"

#include "core/base/paths.h"
#include "ui/editor/scintilla.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace lineup {
namespace {

using Sci = QsciScintillaBase;
static_assert(int{KSyntaxHighlighting::Theme::Others} < int{Sci::STYLE_DEFAULT});

// A longer line stays plain, because it would be styled again on each key.
constexpr qsizetype maxStyledLineBytes = 20'000;

} // namespace

KSyntaxHighlighting::Definition syntaxDefinition(const QString &name)
{
    static const auto *repository = [] {
        auto *made = new KSyntaxHighlighting::Repository;
        made->setParent(QCoreApplication::instance());
        made->addCustomSearchPath(paths::shipped(u"resources"_s));
        return made;
    }();
    return repository->definitionForName(name);
}

QStringList keywordsOf(const KSyntaxHighlighting::Definition &definition)
{
    // Only a dialect's base adds words of the language. Other included definitions are for comments and strings.
    QList<KSyntaxHighlighting::Definition> sources = definition.includedDefinitions();
    sources.removeIf([](const auto &included) { return included.section() != u"Lineup"; });
    sources.append(definition);
    QStringList words;
    for (const auto &source : std::as_const(sources)) {
        for (const QString &list : source.keywordLists())
            words += source.keywordList(list);
    }
    words.sort(Qt::CaseInsensitive);
    words.removeDuplicates();
    return words;
}

void Highlighter::setDefinition(const KSyntaxHighlighting::Definition &definition)
{
    AbstractHighlighter::setDefinition(definition);
    m_stateBeforeLine.clear();
    m_editor->SendScintilla(Sci::SCI_CLEARDOCUMENTSTYLE);
    m_editor->SendScintilla(Sci::SCI_STARTSTYLING, 0);
}

void Highlighter::styleUpTo(long position)
{
    const auto lineAt = [this](long at) { return m_editor->SendScintilla(Sci::SCI_LINEFROMPOSITION, at); };
    const long known = std::max(0L, std::ssize(m_stateBeforeLine) - 1);
    const long first = std::min(lineAt(m_editor->SendScintilla(Sci::SCI_GETENDSTYLED)), known);
    const long last = lineAt(position);
    m_stateBeforeLine.resize(first + 1);

    const auto *document = static_cast<const char *>(m_editor->SendScintillaPtrResult(Sci::SCI_GETCHARACTERPOINTER));
    const long start = m_editor->SendScintilla(Sci::SCI_POSITIONFROMLINE, first);
    KSyntaxHighlighting::State state = m_stateBeforeLine.back();
    QByteArray styles;
    for (long line = first; line <= last; ++line) {
        const long length = m_editor->SendScintilla(Sci::SCI_LINELENGTH, line);
        styles += styleLine({document + start + styles.size(), length}, state);
        m_stateBeforeLine.push_back(state);
    }
    m_editor->SendScintilla(Sci::SCI_STARTSTYLING, start);
    m_editor->SendScintilla(Sci::SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()), styles.constData());
}

QByteArray Highlighter::styleLine(QByteArrayView line, KSyntaxHighlighting::State &state)
{
    QByteArray styles(line.size(), KSyntaxHighlighting::Theme::Normal);
    if (line.size() > maxStyledLineBytes)
        return styles;
    while (line.endsWith('\n') || line.endsWith('\r'))
        line.chop(1);
    const QString text = QString::fromUtf8(line);
    m_unitStyles.fill(KSyntaxHighlighting::Theme::Normal, text.size());
    state = highlightLine(text, state);

    // The highlighter counts UTF-16 units, and Scintilla counts bytes. A four-byte character is two units.
    qsizetype unit = 0;
    char style = KSyntaxHighlighting::Theme::Normal;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const auto byte = static_cast<uchar>(line[i]);
        const bool continues = (byte & 0xC0) == 0x80;
        if (!continues && unit < m_unitStyles.size()) {
            style = m_unitStyles.at(unit);
            unit += byte >= 0xF0 ? 2 : 1;
        }
        styles[i] = style;
    }
    return styles;
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    const qsizetype end = std::min<qsizetype>(offset + length, m_unitStyles.size());
    for (qsizetype unit = offset; unit < end; ++unit)
        m_unitStyles[unit] = static_cast<char>(format.textStyle());
}

} // namespace lineup
