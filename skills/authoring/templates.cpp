#include "skills/authoring/templates.h"

#include "skills/base/failure.h"
#include "skills/base/language.h"
#include "skills/base/tr.h"
#include "skills/document/card_fields.h"
#include "skills/document/field_edit.h"
#include "skills/document/skill_name.h"
#include "skills/files/tree/walk.h"

#include <QDir>
#include <QDirIterator>

namespace skills {

namespace {

std::vector<NewFile> filesOf(const FileTree& tree, const std::string& folder)
{
    std::vector<NewFile> files;
    if (!folder.starts_with(":/")) {
        forEachFileUnder(tree, folder, [&](const std::string& path, const FileEntry& entry) {
            if (!entry.isLink)
                files.push_back(copyOfFile(tree, path, std::string(pathBelow(path, folder))));
        });
        return files;
    }
    for (QDirIterator found(toQString(folder), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        QFile file(found.next());
        const std::string bytes = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
        files.push_back(
            {std::string(pathBelow(file.fileName().toStdString(), folder)), bytes, bytes.starts_with("#!")});
    }
    std::ranges::sort(files, {}, &NewFile::name);
    return files;
}

/// The description's first sentence, cut at a word to the card's limit.
std::string summaryOf(const std::string& description, std::size_t limit)
{
    const std::string line = collapsed(description);
    const std::string_view sentence =
        std::string_view(line).substr(0, std::min(line.find(". "), line.find("。")));
    const std::string_view kept = firstCharacters(sentence, limit);
    return std::string(kept.size() < sentence.size() ? kept.substr(0, kept.rfind(' ')) : kept);
}

// The description may hold any characters, so it is set as a value in YAML and never put into a script.
std::string filled(const NewFile& file, const std::string& name, const std::string& description)
{
    constexpr std::string_view gap = "{{description}}";
    std::string text = replaced(replaced(file.bytes, "{{name}}", name), "{{title}}", titleFrom(name));
    const bool isCard = file.name == cardFileName;
    const std::size_t body = isCard ? text.size() : findFrame(text).bodyBegin;
    if (isCard || isMarkdownPath(file.name))
        text = replaced(text.substr(0, body), gap, "description") +
               replaced(text.substr(body), gap, description);
    if (isCard && contains(file.bytes, gap)) {
        const Field& field = *std::ranges::find(cardFields(), "interface.short_description", &Field::key);
        return setField(SkillDocument(text, SkillDocument::Layout::OnlyYaml), cardPath(field.key),
                        summaryOf(description, field.limit));
    }
    return file.name != skillFileName ? text
                                      : setField(SkillDocument(setField(SkillDocument(text), {"name"}, name)),
                                                 {"description"}, description);
}

} // namespace

std::vector<SkillTemplate> findTemplates(const FileTree& tree, const std::string& near)
{
    std::vector<SkillTemplate> templates{{"minimal", Tr::tr("Minimal")},
                                         {"workflow", Tr::tr("Workflow")},
                                         {"cli-wrapper", Tr::tr("Command-line wrapper")},
                                         {"review-checklist", Tr::tr("Review checklist")},
                                         {"full", Tr::tr("Full layout")}};
    for (std::string folder = absolutePath(near), last; folder != last;
         last = std::exchange(folder, parentOf(folder))) {
        const std::string templatesFolder = joinPath(folder, templatesFolderName);
        for (const FileEntry& entry : tree.list(templatesFolder).entries) {
            const SkillTemplate own{entry.name, Tr::tr("%1 (your team's)").arg(toQString(entry.name)),
                                    joinPath(templatesFolder, entry.name)};
            const auto known = std::ranges::find(templates, entry.name, &SkillTemplate::id);
            if (entry.kind != FileKind::Folder)
                continue;
            if (known == templates.end())
                templates.push_back(own);
            else if (known->folder.empty())
                *known = own;
        }
    }
    for (SkillTemplate& known : templates) {
        if (known.folder.empty())
            known.folder = ":/templates/" + spokenLanguage().toStdString() + '/' + known.id;
    }
    return templates;
}

std::vector<NewFile> fillTemplate(const FileTree& tree, const SkillTemplate& source, const std::string& name,
                                  const std::string& description)
{
    std::vector<NewFile> files = filesOf(tree, source.folder);
    if (std::ranges::find(files, skillFileName, &NewFile::name) == files.end())
        throw Failure(Tr::tr("The template %1 holds no SKILL.md.").arg(toQString(source.folder)));
    for (NewFile& file : files) {
        if (encodingOf(file.bytes) == SkillDocument::Encoding::Utf8)
            file.bytes = filled(file, name, description);
    }
    return files;
}

} // namespace skills
