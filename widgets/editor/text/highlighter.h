#pragma once

#include "widgets/editor/text/code_syntax.h"
#include "widgets/theme/colours.h"

#include <QSyntaxHighlighter>

namespace widgets {

class Document;

/// Colours Markdown with its frontmatter and fences, or a file of code.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    /// Gives the document a highlighter if it has none, and brings that up to date with the theme.
    static void attachTo(Document& document);
    static bool isProse(const QTextBlock& block);
    static bool isFrontmatter(const QTextBlock& block);

protected:
    void highlightBlock(const QString& text) override;

private:
    explicit Highlighter(Document& document);
    void highlightProse(const QString& line);
    void highlightCode(QStringView line, Language language);
    void paint(qsizetype begin, qsizetype end, ColourRole colour, QFont::Weight weight = QFont::Normal);

    bool isMarkdown_;
    Language language_;
    const Colours* colours_ = &Colours::current();
};

} // namespace widgets
