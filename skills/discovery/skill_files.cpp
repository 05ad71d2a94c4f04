#include "skills/discovery/skill_files.h"

#include "skills/base/tr.h"

namespace skills {

SkillFiles::SkillFiles(const FileTree& tree, const SkillLocation& location)
    : SkillFiles(tree, location, tree.read(location.path))
{
}

SkillFiles::SkillFiles(const FileTree& tree, const SkillLocation& location, FileContents main)
    : tree_(tree), location_(location), error_(main.error), document_(std::move(main.bytes)),
      unread_(location.unreadFiles.begin(), location.unreadFiles.end())
{
}

const SkillFiles::Bundled& SkillFiles::load(const std::string& file)
{
    const auto [found, isNew] = bundled_.try_emplace(file);
    Bundled& bundled = found->second;
    if (!isNew)
        return bundled;
    if (isUnread(file))
        bundled.contents.error = Tr::tr("it is not a plain file inside the library");
    else if (heldBytes_ > limits::textBytesPerSkill)
        bundled.contents.error =
            Tr::tr("the skill holds more than %1 MiB of text").arg(limits::textBytesPerSkill >> 20);
    else
        bundled.contents = tree_.read(location_.pathOf(file));
    bundled.isText =
        bundled.contents.ok() && encodingOf(bundled.contents.bytes) == SkillDocument::Encoding::Utf8;
    // Of a binary file only a Markdown one is ever looked at again.
    if (!bundled.isText && !isMarkdownPath(file) && contains(bundled.contents.bytes, '\0'))
        bundled.binaryHash = std::hash<std::string>()(std::exchange(bundled.contents.bytes, {}));
    heldBytes_ += bundled.contents.bytes.size();
    return bundled;
}

const FileContents& SkillFiles::contents(const std::string& file)
{
    return load(file).contents;
}

std::optional<std::string_view> SkillFiles::text(const std::string& file)
{
    const Bundled& bundled = load(file);
    return bundled.isText ? std::optional<std::string_view>(bundled.contents.bytes) : std::nullopt;
}

std::string_view SkillFiles::anyText(const std::string& file)
{
    const Bundled& bundled = load(file);
    return bundled.isText || !contains(bundled.contents.bytes, '\0')
               ? std::string_view(bundled.contents.bytes)
               : std::string_view();
}

std::size_t SkillFiles::hashOf(const std::string& file)
{
    const Bundled& bundled = load(file);
    return bundled.binaryHash ^ std::hash<std::string>()(bundled.contents.bytes);
}

bool SkillFiles::leadsOutOfLibrary(const std::string& file) const
{
    const FileEntry entry = isUnread(file) ? tree_.entry(location_.pathOf(file)) : FileEntry{};
    return entry.isLink && location_.isOutside(normalPath(entry.linkTarget.starts_with('/')
                                                              ? entry.linkTarget
                                                              : tree_.realPath(location_.pathOf(file))));
}

SkillSource SkillFiles::source(const SkillDocument& document)
{
    return {document,
            location_.folderName,
            location_.ownsFolder ? parentOf(location_.absoluteFile) : "",
            location_.kind,
            location_.bundles(cardFileName) ? text(std::string(cardFileName)).value_or("") : "",
            location_.files,
            location_.absoluteFile,
            location_.pluginFolder};
}

} // namespace skills
