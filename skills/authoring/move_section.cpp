#include "skills/authoring/move_section.h"

#include "skills/authoring/bundled_files.h"
#include "skills/authoring/relink.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/files/tree/walk.h"
#include "skills/formats/markdown/markdown_structure.h"

#include <QRegularExpression>

namespace skills {

namespace {

std::vector<MarkdownHeading> headingsOf(std::string_view text, bool hasFrame)
{
    return readMarkdownStructure(text, hasFrame ? findFrame(text).bodyBegin : 0).headings;
}

/// `text` with the link definitions that it needs from `other`.
std::string withDefinitions(std::string text, std::string_view other, const std::string& newline)
{
    static const QRegularExpression definition(R"(^ {0,3}(\[[^\]]+\]):\s*\S)");
    const QString own = toQString(text);
    std::string added;
    for (const Line& line : linesOf(other)) {
        const QString label = definition.match(toQString(line.text)).captured(1);
        if (!label.isEmpty() && own.contains(label, Qt::CaseInsensitive) &&
            !own.contains(label + ':', Qt::CaseInsensitive))
            added.append(line.text).append(newline);
    }
    return added.empty() ? text
                         : text.append(text.ends_with(newline) ? "" : newline).append(newline).append(added);
}

/// A main file split in two, with the new location of each heading.
class SectionSplit {
public:
    SectionSplit(const FileTree& tree, const SkillLocation& skill, const std::string& text,
                 const SectionMove& move, const std::string& file)
        : main_(skill.absoluteFile), folder_(parentOf(main_)), file_(joinPath(folder_, file)),
          relinker_(tree, file_, file_)
    {
        const std::vector<MarkdownHeading> before = headingsOf(text, true);
        PositionFinder positions(text);
        const auto chosen = std::ranges::find(before, move.line, [&](const MarkdownHeading& heading) {
            return positions.at(heading.section.begin).line;
        });
        if (chosen == before.end())
            throw Failure(Tr::tr("No section starts on line %1.").arg(move.line));
        cut(text, chosen->section,
            Tr::tr("Read %1 %2", "a link, and when to follow it")
                .arg(toQString('[' + file + "](" + asLinkTarget(file) + ')'), toQString(collapsed(move.when)))
                .toStdString());

        const std::vector<MarkdownHeading> kept = headingsOf(rest, true);
        const std::vector<MarkdownHeading> taken = headingsOf(section, false);
        if (kept.size() + taken.size() != before.size() + 1)
            throw Failure(
                Tr::tr("The section cannot stand alone: its heading lies inside a list or a quote."));
        const auto first = static_cast<std::size_t>(chosen - before.begin());
        for (std::size_t i = 0; i < before.size(); ++i) {
            const bool isTaken = i >= first && i < first + taken.size();
            anchors_[before[i].anchor] =
                isTaken ? std::pair(file_, taken[i - first].anchor)
                        : std::pair(main_, kept[i < first ? i : i + 1 - taken.size()].anchor);
        }
    }

    /// The edits that keep links working when `text` moves from the file `from` to the file `to`.
    TextEdits linkEdits(std::string_view text, const std::string& from, const std::string& to) const
    {
        TextEdits edits;
        for (const PathMention& link : findPathMentions(text, true)) {
            const auto found = relinker_.resolve(from, link, {folder_});
            std::pair place(link.path.empty() ? from
                            : found           ? found->target
                                              : normalPath(joinPath(parentOf(from), link.path)),
                            link.anchor);
            const auto heading = place.first == main_
                                     ? anchors_.find(toQString(link.anchor).toLower().toStdString())
                                     : anchors_.end();
            const bool hasMoved = heading != anchors_.end() && heading->second != place;
            if (link.kind != PathMention::Kind::Link || link.path.starts_with('/') ||
                (!hasMoved && from == to))
                continue;
            if (hasMoved)
                place = heading->second;
            const std::string path =
                place.first == to ? "" : asLinkTarget(relativePath(place.first, parentOf(to)));
            edits.push_back({{link.span.begin, hasMoved ? link.end : link.span.end},
                             hasMoved ? path + '#' + place.second : path});
        }
        return edits;
    }

    const std::string& file() const { return file_; }

    std::string rest;
    std::string section;

private:
    void cut(std::string_view text, Span span, std::string pointer)
    {
        const std::string newline(lineEndingOf(text));
        const Line title = lineAt(text, span.begin);
        const bool isUnderlined = !trimmedStart(title.text).starts_with('#');
        const std::size_t headingEnd = (isUnderlined ? lineAt(text, title.next) : title).end();
        const std::size_t end = span.begin + trimmedEnd(span.of(text)).size();
        if (end <= headingEnd)
            throw Failure(Tr::tr("The section is empty."));
        pointer += pointer.ends_with('.') || pointer.ends_with("。") ? "" : ".";
        const std::string_view taken = Span{span.begin, end}.of(text);
        const std::string left = applyEdits(text, {{{headingEnd, end}, newline + newline + pointer}});
        section = withDefinitions(std::string(taken) + newline, left, newline);
        rest = withDefinitions(left, taken, newline);
    }

    std::string main_;
    std::string folder_;
    std::string file_;
    Relinker relinker_;
    std::map<std::string, std::pair<std::string, std::string>> anchors_; // old anchor to new file and anchor
};

} // namespace

Proposal proposeMoveSection(const FileTree& tree, const SkillLocation& skill, const SectionMove& move,
                            Tokenizer tokenizer)
{
    const std::string file = freeFileName(tree, skill, move.file);
    if (!isMarkdownPath(file))
        throw Failure(Tr::tr("The file's name must end in .md."));
    if (trimmed(move.when).empty())
        throw Failure(Tr::tr("Say when the model should read it, or it never will."));
    const std::string text = readOrFail(tree, skill.path);
    if (const QString reason = describeEncoding(encodingOf(text)); !reason.isEmpty())
        throw Failure(reason);
    const SectionSplit split(tree, skill, text, move, file);
    const std::string rest =
        applyEdits(split.rest, split.linkEdits(split.rest, skill.absoluteFile, skill.absoluteFile));

    TextDrafts drafts(tree);
    editTextsOf(drafts, tree, skill, [&](const std::string& path, std::string_view old) {
        if (path == skill.path)
            return TextEdits{editBetween(old, rest)};
        return isMarkdownPath(path) ? split.linkEdits(old, absolutePath(path), absolutePath(path))
                                    : TextEdits();
    });
    Proposal proposal{drafts.changes()};
    proposal.changes.addBoundary(boundaryOf(tree, skill));
    proposal.changes.create(
        skill.folder(),
        {.name = file,
         .bytes = applyEdits(split.section, split.linkEdits(split.section, skill.absoluteFile, split.file())),
         .isPrivate = tree.entry(skill.path).isPrivate});

    const Tokens before = countTokens(text, tokenizer);
    const Tokens after = countTokens(rest, tokenizer);
    proposal.remark = after >= before
                          ? Tr::tr("This saves nothing: the pointer is as long as the section.")
                          : Tr::tr("Each load saves %1 (%2).")
                                .arg(counted(before - after, Tr::tr("1 token"), Tr::tr("%1 tokens")),
                                     tokenizerTitle(tokenizer));
    if (contains(split.section, "${CLAUDE_") || contains(split.section, "$ARGUMENTS") ||
        contains(split.section, "!`"))
        proposal.remark +=
            '\n' +
            Tr::tr("The section holds a variable or a !`command`, which is expanded only in SKILL.md.");
    return proposal;
}

} // namespace skills
