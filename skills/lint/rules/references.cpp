// Bundled references that the model is never told of.

#include "skills/lint/rules.h"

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

/// The file names and folders that some texts mention, gathered in one pass over each.
class Mentions {
public:
    void add(std::string_view text, const std::vector<std::string>& suffixes)
    {
        for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
            for (const std::string& suffix : suffixes) {
                if (!equalIgnoringAsciiCase(text.substr(dot + 1, suffix.size()), suffix))
                    continue;
                std::size_t begin = dot;
                while (begin > 0 && dot - begin < 255 &&
                       (isNameCharacter(text[begin - 1]) || text[begin - 1] == '.'))
                    --begin;
                names_.insert(asciiLower(Span{begin, dot + 1 + suffix.size()}.of(text)));
            }
        }
    }

    bool has(std::string_view file) const { return names_.contains(asciiLower(nameOf(file))); }

private:
    std::unordered_set<std::string> names_;
};

/// A folder named by itself, or with a pattern for the file, sends the model to all that it holds.
bool mentionsFolder(std::string_view text, std::string_view folder)
{
    const std::string spelt = std::string(nameOf(folder)) + '/';
    for (std::size_t at = findText(text, spelt); at != std::string_view::npos;
         at = findText(text, spelt, at + 1)) {
        const std::string_view rest = text.substr(at + spelt.size(), 80);
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n`)\"'"));
        if (name.find_first_not_of(".,:;*") == std::string_view::npos ||
            name.find_first_of("*<{[$") != std::string_view::npos)
            return true;
    }
    return false;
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

void checkReferences(SkillCheck& check)
{
    const SkillLocation& location = check.location();
    std::vector<std::string> unused;
    std::vector<std::string> suffixes;
    for (const std::string& file : location.files) {
        if (!isReference(file))
            continue;
        unused.push_back(file);
        if (!holds(suffixes, suffixOf(file)) && suffixes.size() < 16)
            suffixes.push_back(suffixOf(file));
    }

    constexpr std::size_t mostSearchedOneByOne = 200;
    const auto strikeMentioned = [&](std::string_view text, std::string_view self) {
        Mentions mentions;
        mentions.add(text, suffixes);
        std::erase_if(unused, [&](const std::string& file) { return file != self && mentions.has(file); });
        std::map<std::string_view, bool> folders;
        const bool searchesEach = unused.size() <= mostSearchedOneByOne;
        std::vector<std::string> left;
        for (const std::string& file : unused) {
            bool isMentioned = searchesEach && mentionsLoosely(text, file);
            for (std::string_view folder = parentOf(file); !isMentioned && folder != ".";
                 folder = parentOf(folder)) {
                const auto [known, isNew] = folders.try_emplace(folder);
                if (isNew)
                    known->second = mentionsFolder(text, folder);
                isMentioned = known->second;
            }
            if (file == self || !isMentioned)
                left.push_back(file);
        }
        unused = std::move(left);
    };
    if (!unused.empty())
        strikeMentioned(check.document().text(), "");
    for (const std::string& file : location.files) {
        if (const auto text = unused.empty() ? std::nullopt : check.files().text(file))
            strikeMentioned(*text, file);
    }
    for (const std::string& file : unused)
        check.reportIn(
            file, referenceUnused, {},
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
