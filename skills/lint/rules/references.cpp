// Bundled references that the model is never told of.

#include "skills/lint/rules.h"

#include <set>
#include <unordered_map>

namespace skills {
namespace {

constexpr Rule referenceUnused{
    "reference-unused",
    Severity::Warning,
    QT_TRANSLATE_NOOP(
        "Tr",
        "No file of the skill mentions this reference or its folder, so a model has no reason to open it."),
    QT_TRANSLATE_NOOP("Tr", "Link to it and say when to read it, or remove it."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "references/errors.md, which SKILL.md never names.")}};

bool isReference(std::string_view file)
{
    const bool isInFolder = file.starts_with("references/") || file.starts_with("reference/");
    return isInFolder && !contains(file, "/.") && asciiLower(nameOf(file)) != "readme.md";
}

bool isNameCharacter(char c)
{
    return isAsciiAlphanumeric(c) || c == '_' || c == '-' || c == '%' ||
           static_cast<unsigned char>(c) >= 0x80;
}

/// A folder named by itself, or with a pattern for the file, sends the model to all that it holds.
bool standsForWholeFolder(std::string_view afterSlash)
{
    const std::string_view rest = afterSlash.substr(0, 80);
    const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n`)\"'"));
    return name.find_first_not_of(".,:;*") == std::string_view::npos ||
           name.find_first_of("*<{[$") != std::string_view::npos;
}

bool mentionsLoosely(std::string_view text, std::string_view file)
{
    const std::string_view name = nameOf(file);
    const std::string_view stem = name.substr(0, name.rfind('.'));
    const bool isTellingStem =
        stem.find_first_of("-_ ") != std::string_view::npos || characterCount(stem) != stem.size();
    const std::string_view wanted = isTellingStem ? stem : name;
    return findText(text, wanted) != std::string_view::npos ||
           findText(text, file.substr(0, file.rfind('.'))) != std::string_view::npos ||
           (suffixOf(file) == "py" &&
            findText(text, replaced(file.substr(0, file.rfind('.')), "/", ".")) != std::string_view::npos) ||
           (contains(name, ' ') && findText(text, replaced(wanted, " ", "%20")) != std::string_view::npos);
}

/// The references that no text has mentioned so far. Searching a text takes no longer when there are many.
class Unmentioned {
public:
    explicit Unmentioned(const std::vector<std::string>& files)
    {
        constexpr std::size_t mostSuffixes = 16;
        for (const std::string& file : files) {
            if (!isReference(file))
                continue;
            files_.insert(file);
            byName_[asciiLower(nameOf(file))].push_back(file);
            for (std::string_view folder = parentOf(file); folder != "."; folder = parentOf(folder)) {
                byFolder_[nameOf(folder)].push_back(file);
                folderNameSizes_.insert(nameOf(folder).size());
            }
            if (suffixes_.size() < mostSuffixes)
                suffixes_.insert(suffixOf(file));
        }
    }

    const std::set<std::string_view>& files() const { return files_; }

    /// `self` is the file that holds the text: it does not count as a mention of itself.
    void strikeMentioned(std::string_view text, std::string_view self)
    {
        constexpr std::size_t mostSearchedOneByOne = 200;
        strikeNamed(text, self);
        if (!files_.empty())
            strikeFolders(text, self);
        if (files_.size() <= mostSearchedOneByOne)
            std::erase_if(files_,
                          [&](std::string_view file) { return file != self && mentionsLoosely(text, file); });
    }

private:
    void strike(std::vector<std::string_view>& files, std::string_view self)
    {
        std::erase_if(files, [&](std::string_view file) {
            if (file != self)
                files_.erase(file);
            return file != self;
        });
    }

    void strikeNamed(std::string_view text, std::string_view self)
    {
        for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
            for (const std::string& suffix : suffixes_) {
                if (!equalIgnoringAsciiCase(text.substr(dot + 1, suffix.size()), suffix))
                    continue;
                std::size_t begin = dot;
                while (begin > 0 && dot - begin < 255 &&
                       (isNameCharacter(text[begin - 1]) || text[begin - 1] == '.'))
                    --begin;
                if (const auto named =
                        byName_.find(asciiLower(Span{begin, dot + 1 + suffix.size()}.of(text)));
                    named != byName_.end())
                    strike(named->second, self);
            }
        }
    }

    void strikeFolders(std::string_view text, std::string_view self)
    {
        for (std::size_t slash = text.find('/'); slash != std::string_view::npos;
             slash = text.find('/', slash + 1)) {
            for (const std::size_t size : folderNameSizes_) {
                const auto folder =
                    size <= slash ? byFolder_.find(text.substr(slash - size, size)) : byFolder_.end();
                if (folder != byFolder_.end() && standsForWholeFolder(text.substr(slash + 1)))
                    strike(folder->second, self);
            }
        }
    }

    std::set<std::string_view> files_;
    std::unordered_map<std::string, std::vector<std::string_view>> byName_; // in lower case
    std::unordered_map<std::string_view, std::vector<std::string_view>> byFolder_;
    std::set<std::size_t> folderNameSizes_;
    std::set<std::string> suffixes_;
};

void checkReferences(SkillCheck& check)
{
    Unmentioned unused(check.location().files);
    if (!unused.files().empty())
        unused.strikeMentioned(check.document().text(), "");
    for (const std::string& file : check.location().files) {
        if (unused.files().empty())
            break;
        if (const auto text = check.files().text(file))
            unused.strikeMentioned(*text, file);
    }
    for (const std::string_view file : unused.files())
        check.reportIn(
            std::string(file), referenceUnused, {},
            Tr::tr("Nothing in the skill mentions %1, so no agent will read it. Link to it or remove it.")
                .arg(toQString(file)));
}

} // namespace

const RuleFamily& referenceRules()
{
    static const RuleFamily family{{&referenceUnused}, nullptr, checkReferences};
    return family;
}

} // namespace skills
