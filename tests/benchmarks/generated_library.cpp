#include "skills/analysis/library_scan.h"
#include "skills/document/field_edit.h"
#include "skills/files/tree/disk_tree.h"
#include "tests/benchmarks/figures.h"

#include <filesystem>
#include <fstream>
#include <random>

namespace benchmarks {
namespace {

using namespace skills;

/// Exchanges only plain words between spaces, so that links, code and markup stay as they are.
class Rewriter {
public:
    void learn(std::string_view text)
    {
        for (const std::string_view word : split(text, ' ')) {
            if (isPlain(word))
                words_.emplace_back(word);
        }
    }

    std::string rewrite(std::string_view text)
    {
        std::vector<std::string_view> words = split(text, ' ');
        for (std::string_view& word : words) {
            if (isPlain(word) && random_() % 3 == 0)
                word = words_[random_() % words_.size()];
        }
        return joined(words, " ");
    }

private:
    static bool isPlain(std::string_view word)
    {
        return word.size() > 1 && std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
    }

    std::vector<std::string> words_; // as often as they occur
    std::mt19937 random_{1};
};

void writeGenerated(const std::string& path, const std::string& bytes)
{
    std::filesystem::create_directories(parentOf(path));
    std::ofstream(path, std::ios::binary) << bytes;
}

} // namespace

void generateLibrary(const QString& mould, const QString& folder)
{
    const DiskTree disk;
    const LibraryReport report = scanLibrary(disk, {.roots = {mould.toStdString()}});
    std::vector<const Skill*> moulds;
    Rewriter rewriter;
    for (const Skill* skill : report.skills()) {
        const SkillDocument document(disk.read(skill->location.path).bytes);
        if (skill->location.kind == SkillLocation::Kind::Skill && whyFieldsAreLocked(document).isEmpty())
            moulds.push_back(skill);
        rewriter.learn(document.body());
    }
    for (std::size_t number = 0; number < 10'000; ++number) {
        const Skill& skill = *moulds.at(number % 1000 * moulds.size() / 1000);
        const std::string name = skill.location.folderName + '-' + std::to_string(number);
        const std::string own = joinPath(folder.toStdString(), std::to_string(number / 1000) + '/' + name);
        const SkillDocument old(disk.read(skill.location.path).bytes);
        std::string text = old.text().substr(0, old.frame().bodyBegin) + rewriter.rewrite(old.body());
        text = setField(SkillDocument(setField(SkillDocument(text), {"name"}, name)), {"description"},
                        rewriter.rewrite(skill.description));
        writeGenerated(joinPath(own, skillFileName), text);
        for (const std::string& file : skill.location.files) {
            if (isMarkdownPath(file))
                writeGenerated(joinPath(own, file),
                               rewriter.rewrite(disk.read(skill.location.pathOf(file)).bytes));
        }
    }
}

} // namespace benchmarks
