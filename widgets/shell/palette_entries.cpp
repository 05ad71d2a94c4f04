#include "widgets/shell/palette_entries.h"

#include "skills/base/tr.h"
#include "skills/formats/markdown/markdown_structure.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace widgets {

using namespace skills;

std::vector<PaletteEntry> commandsIn(const QWidget& menu, const QString& above)
{
    static const QRegularExpression mnemonic("&(.)");
    std::vector<PaletteEntry> commands;
    for (QAction* action : menu.actions()) {
        const QString own = action->text().section('\t', 0, 0).replace(mnemonic, "\\1");
        const QString title = above.isEmpty() ? own : Tr::tr("%1: %2").arg(above, own);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (action->menu() != nullptr)
            std::ranges::move(commandsIn(*action->menu(),
                                         qobject_cast<const QMenuBar*>(&menu) != nullptr ? QString() : title),
                              std::back_inserter(commands));
        else if (!action->isSeparator())
            commands.push_back({title, keys.isEmpty() ? Tr::tr("command") : keys, {}, action});
    }
    return commands;
}

PaletteMatches::PaletteMatches(const QString& typed) : typed_(typed.simplified()), words_(typed_.split(' '))
{
}

std::vector<PaletteEntry>* PaletteMatches::listFor(const QString& title, const QString& detail)
{
    constexpr std::size_t mostOfAKind = 20;
    std::vector<PaletteEntry>& list =
        title.startsWith(typed_, Qt::CaseInsensitive) ? prefixMatches_ : otherMatches_;
    const auto isHeld = [&](const QString& word) {
        return title.contains(word, Qt::CaseInsensitive) || detail.contains(word, Qt::CaseInsensitive);
    };
    return list.size() < mostOfAKind && std::ranges::all_of(words_, isHeld) ? &list : nullptr;
}

std::vector<PaletteEntry> PaletteMatches::best() const
{
    std::vector<PaletteEntry> entries = prefixMatches_;
    entries.insert(entries.end(), otherMatches_.begin(), otherMatches_.end());
    return entries;
}

LibraryPlaces::LibraryPlaces(const Snapshot& snapshot, const LibrarySource& source,
                             const std::atomic<bool>& outdated)
{
    const OverlayTree tree = snapshot.tree();
    for (const Skill* skill : snapshot.report->skills()) {
        if (outdated)
            break;
        const auto add = [&, name = toQString(skill->name)](const std::string& path, const std::string& file,
                                                            std::string_view text) {
            File& own = files_.emplace_back(File{path, toQString(file), name, source.shortPath(path), {}});
            PositionFinder positions(text);
            for (const MarkdownHeading& heading :
                 readMarkdownStructure(text, findFrame(text).bodyBegin).headings)
                own.headings.emplace_back(excerpt(heading.title, 80),
                                          positions.at(heading.section.begin).line);
        };
        SkillFiles texts(tree, skill->location);
        add(skill->location.path, "", texts.document().text());
        for (const std::string& file : skill->location.files)
            add(skill->location.pathOf(file), file,
                isMarkdownPath(file) ? texts.text(file).value_or("") : "");
    }
}

std::vector<PaletteEntry> LibraryPlaces::matching(const QString& typed) const
{
    PaletteMatches matches(typed);
    for (const File& file : files_) {
        if (!file.name.isEmpty())
            matches.offer(file.name, file.skill, [&] {
                return PaletteEntry{file.name, file.skill, {file.path}};
            });
    }
    for (const File& file : files_) {
        for (const std::pair<QString, int>& heading : file.headings)
            matches.offer(heading.first, file.shortPath, [&] {
                return PaletteEntry{heading.first, file.shortPath, {file.path, Position{heading.second}}};
            });
    }
    return matches.best();
}

} // namespace widgets
