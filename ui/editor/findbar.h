#pragma once

#include <QWidget>

class QLineEdit;

namespace lineup {

class CodeEditor;
class StatusLabel;

// Finds and replaces plain text in one editor, whatever its case. Escape closes it.
class FindBar : public QWidget
{
    Q_OBJECT
public:
    explicit FindBar(CodeEditor *editor, QWidget *parent = nullptr);

    void open(bool replacing);

protected:
    bool event(QEvent *event) override;

private:
    enum class From { SelectionStart, AfterSelection, BeforeSelection };
    void find(From from);
    void replaceOne();

    CodeEditor *m_editor;
    QLineEdit *m_text;
    QLineEdit *m_replacement;
    StatusLabel *m_status;
    QWidget *m_replaceRow;
};

} // namespace lineup
