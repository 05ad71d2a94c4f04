#include "widgets/editor/preview/preview_blocks.h"

#include "skills/base/lines.h"
#include "skills/base/unicode.h"
#include "skills/formats/markdown/markdown.h"
#include "skills/formats/markdown/markdown_structure.h"

#include <QUrl>

namespace widgets {
namespace {

using namespace skills;

class BlockRenderer : public MarkdownVisitor {
public:
    BlockRenderer(std::string_view text, std::size_t begin) : positions_(text), begin_(begin)
    {
        visit(text.substr(begin));
    }

    std::vector<PreviewBlock> takeBlocks() { return std::move(blocks_); }

private:
    static constexpr int mostRows = 60;
    static constexpr qsizetype mostCharacters = 12'000;
    static constexpr std::size_t deepest = 24;

    struct Element {
        MD_BLOCKTYPE type;
        QString opening;
        QString closing;
        unsigned nextNumber = 0;
    };

    static Element elementFor(MD_BLOCKTYPE type, const void* detail)
    {
        const auto plain = [&](const QString& tag, const QString& attributes = {}) {
            return Element{type, '<' + tag + attributes + '>', "</" + tag + '>'};
        };
        constexpr std::array alignments{"left", "left", "center", "right"};
        switch (type) {
        case MD_BLOCK_QUOTE:
            return plain("blockquote");
        case MD_BLOCK_OL:
            return {type, "", "", static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start};
        case MD_BLOCK_HR:
            return {type, "<hr>", ""};
        case MD_BLOCK_H:
            return plain("p", QString(" class=h%1")
                                  .arg(std::min(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level, 3U)));
        case MD_BLOCK_CODE:
            return {type, "<table width=100% cellspacing=0 cellpadding=8><tr><td class=code><pre>",
                    "</pre></td></tr></table>"};
        case MD_BLOCK_TABLE:
            return plain("table", " class=grid width=100% cellspacing=0");
        case MD_BLOCK_TR:
            return plain("tr");
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            return plain(type == MD_BLOCK_TH ? "th" : "td",
                         QString(" class=cell align=") +
                             alignments.at(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align));
        case MD_BLOCK_P:
            return plain("p");
        default:
            return {type, "", ""};
        }
    }

    // Qt's own lists cannot start at a number or hold code, so an item is a row with its marker in the first
    // cell.
    Element itemFor(const MD_BLOCK_LI_DETAIL& item)
    {
        Element& list = open_.back();
        QString marker = list.type == MD_BLOCK_OL ? QString::number(list.nextNumber++) + '.' : "•";
        if (item.is_task != 0)
            marker = item.task_mark == ' ' ? "☐" : "☑";
        return {MD_BLOCK_LI,
                "<table cellspacing=0 cellpadding=0 width=100%><tr><td class=marker width=28 align=right>" +
                    marker + "</td><td class=item>",
                "</td></tr></table>"};
    }

    void enterBlock(MD_BLOCKTYPE type, const void* detail) override
    {
        if (type == MD_BLOCK_DOC)
            return;
        Element element = type == MD_BLOCK_LI ? itemFor(*static_cast<const MD_BLOCK_LI_DETAIL*>(detail))
                                              : elementFor(type, detail);
        if (open_.size() > deepest)
            element.opening = element.closing = "";
        if (open_.empty())
            start(type == MD_BLOCK_H ? 20 : 10);
        else if ((type == MD_BLOCK_LI && open_.size() == 1 && hasLine_) ||
                 (type == MD_BLOCK_TR && ++rows_ > mostRows))
            carryOn();
        blocks_.back().html += element.opening;
        open_.push_back(element);
    }

    void leaveBlock(MD_BLOCKTYPE type) override
    {
        if (type == MD_BLOCK_DOC)
            return;
        if (type == MD_BLOCK_CODE && blocks_.back().html.endsWith('\n'))
            blocks_.back().html.chop(1);
        blocks_.back().html += open_.back().closing;
        open_.pop_back();
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) override
    {
        PreviewBlock& block = blocks_.back();
        const std::string_view target = targetOf(type, detail).value_or("");
        const QString link = "<a href=\"" + QUrl::toPercentEncoding(toQString(target)) + "\">";
        std::pair<QString, QString> tags{link, "</a>"};
        if (type == MD_SPAN_IMG && localTarget(target)) {
            tags = {QString("<img src=image:%1> <span class=alt>").arg(block.images.size()), "</span>"};
            block.images << toQString(target);
        } else if (type == MD_SPAN_IMG) {
            tags = {link + "[", "]</a>"};
        } else if (type != MD_SPAN_A) {
            const QString tag = type == MD_SPAN_EM       ? "i"
                                : type == MD_SPAN_STRONG ? "b"
                                : type == MD_SPAN_DEL    ? "s"
                                                         : "code";
            tags = {'<' + tag + '>', "</" + tag + '>'};
        }
        block.html += tags.first;
        spanClosings_ << tags.second;
    }

    void leaveSpan(MD_SPANTYPE /*type*/) override { blocks_.back().html += spanClosings_.takeLast(); }

    void addText(MD_TEXTTYPE type, std::string_view text) override
    {
        const bool startsCodeLine = type == MD_TEXT_CODE && blocks_.back().html.endsWith('\n');
        if (startsCodeLine && ++rows_ > mostRows) {
            blocks_.back().html.chop(1);
            carryOn();
        }
        if (const auto place = placeOf(text); place && !std::exchange(hasLine_, true))
            blocks_.back().line = positions_.at(begin_ + place->begin).line;
        const QString whole = toQString(text);
        if (type == MD_TEXT_BR || type == MD_TEXT_ENTITY) {
            blocks_.back().html += type == MD_TEXT_BR ? "<br>" : whole;
            return;
        }
        for (qsizetype at = 0; at < whole.size(); at += mostCharacters) {
            if (blocks_.back().html.size() > mostCharacters && !blocks_.back().html.back().isHighSurrogate())
                carryOn();
            blocks_.back().html += whole.mid(at, mostCharacters).toHtmlEscaped();
        }
    }

    void start(int spaceAbove)
    {
        blocks_.push_back(
            {{}, blocks_.empty() ? positions_.at(begin_).line : blocks_.back().line, spaceAbove, {}});
        hasLine_ = false;
        rows_ = 0;
    }

    /// Ends the block, and opens the same elements in a new one.
    void carryOn()
    {
        for (auto element = open_.rbegin(); element != open_.rend(); ++element)
            blocks_.back().html += element->closing;
        start(0);
        for (const Element& element : open_)
            blocks_.back().html += element.opening;
    }

    PositionFinder positions_;
    std::size_t begin_;
    std::vector<PreviewBlock> blocks_;
    std::vector<Element> open_;
    QStringList spanClosings_;
    bool hasLine_ = false;
    int rows_ = 0;
};

} // namespace

std::vector<PreviewBlock> renderBlocks(std::string_view text, std::size_t begin)
{
    return BlockRenderer(text, begin).takeBlocks();
}

} // namespace widgets
