#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

#include <vector>

class QsciScintillaBase;

namespace lineup {

// One of resources/syntax, or of KSyntaxHighlighting's own. An unknown name gives plain text.
KSyntaxHighlighting::Definition syntaxDefinition(const QString &name);
QStringList keywordsOf(const KSyntaxHighlighting::Definition &definition);

// Styles a Scintilla document. A style's number is its KSyntaxHighlighting::Theme::TextStyle: all of those are below
// Scintilla's reserved 32 to 39, however many formats a definition has.
class Highlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    explicit Highlighter(QsciScintillaBase *editor) : m_editor(editor) {}

    void setDefinition(const KSyntaxHighlighting::Definition &definition) override;
    // Styles the lines from the first stale one to the one that holds the byte at `position`.
    void styleUpTo(long position);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    QByteArray styleLine(QByteArrayView line, KSyntaxHighlighting::State &state);

    QsciScintillaBase *m_editor;
    std::vector<KSyntaxHighlighting::State> m_stateBeforeLine;
    QByteArray m_unitStyles; // of the current line, one for each UTF-16 unit
};

} // namespace lineup
