#include "skills/inspection/profile.h"

#include <bit>

namespace skills {

TextSketch::TextSketch(std::string_view text)
{
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15;
    bins.fill(emptyBin);
    std::array<std::uint64_t, 4> run{};
    std::uint64_t word = 0;
    const auto endWord = [&] {
        run = {run[1], run[2], run[3], word};
        hash = (hash + std::exchange(word, 0)) * mixer;
        std::uint64_t mixed =
            (run[0] ^ std::rotl(run[1], 16) ^ std::rotl(run[2], 32) ^ std::rotl(run[3], 48)) * mixer;
        mixed = (mixed ^ mixed >> 31) * mixer;
        std::uint32_t& bin = bins[(mixed >> 32) * bins.size() >> 32];
        bin = std::min(bin, static_cast<std::uint32_t>(mixed >> 4));
        ++words;
    };
    for (const Utf8Character c : Utf8Characters(text)) {
        const bool isLetter =
            c.code < 0x80 ? isAsciiAlphanumeric(static_cast<char>(c.code)) : QChar::isLetterOrNumber(c.code);
        if (isLetter)
            word = (word + (c.code < 0x80 ? c.code | 0x20 : QChar::toCaseFolded(c.code))) * mixer;
        // In Chinese and Japanese each character counts as a word.
        if (word != 0 && (!isLetter || c.code >= 0x3000))
            endWord();
    }
    if (word != 0)
        endWord();
}

double TextSketch::likeness(const TextSketch& other) const
{
    int same = 0;
    int used = 0;
    for (std::size_t i = 0; i < bins.size(); ++i) {
        used += bins[i] != emptyBin || other.bins[i] != emptyBin ? 1 : 0;
        same += bins[i] != emptyBin && bins[i] == other.bins[i] ? 1 : 0;
    }
    return used == 0 ? 0 : hash == other.hash ? 1 : std::min(0.99, static_cast<double>(same) / used);
}

SkillProfile profileSkill(SkillFiles& files)
{
    const SkillDocument& document = files.document();
    SkillProfile profile{findCapabilities(files),
                         std::string(trimmed(document.fields().scalar("license").value_or(""))),

                         TextSketch(document.body()), std::hash<std::string>()(document.text())};
    for (const std::string& file : files.location().files) {
        const bool isRead = !files.isUnread(file);
        profile.fileHashes[file] =
            isRead ? files.hashOf(file)
                   : std::hash<std::string>()(files.tree().entry(files.location().pathOf(file)).linkTarget);
        profile.isText.push_back(files.text(file) || !files.anyText(file).empty());
        if (profile.licence.empty() && asciiLower(file).starts_with("licen"))
            profile.licence = file;
    }
    return profile;
}

} // namespace skills
