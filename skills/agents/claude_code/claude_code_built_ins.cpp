#include "skills/agents/claude_code/claude_code_built_ins.h"

#include "skills/base/text.h"

#include <cmath>

namespace skills {

std::size_t ClaudeBuiltIn::widthWith(std::size_t length) const
{
    return length - static_cast<std::size_t>(std::ranges::lower_bound(lineFeeds, length) - lineFeeds.begin());
}

Tokens ClaudeBuiltIn::tokensWith(std::size_t length, Tokenizer tokenizer) const
{
    const Tokens whole = tokens.at(static_cast<std::size_t>(tokenizer));
    if (length >= textLength)
        return whole;
    const std::array<std::size_t, 6> lengths{0, 30, 80, 250, 600, SIZE_MAX};
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(lengths, length) - lengths.begin());
    const auto from = static_cast<double>(cutTokens.at(next - 1));
    const auto to = static_cast<double>(next < cutTokens.size() ? cutTokens.at(next) : tokens.front());
    const double share = static_cast<double>(length - lengths.at(next - 1)) /
                         static_cast<double>(std::min(lengths.at(next), textLength) - lengths.at(next - 1));
    return static_cast<Tokens>(std::lround(std::lerp(from, to, share) * static_cast<double>(whole) /
                                           static_cast<double>(tokens.front())));
}

std::span<const ClaudeBuiltIn> claudeBuiltIns()
{
    using enum ClaudeBuiltIn::Kind;
    static const std::array<ClaudeBuiltIn, 13> all{{
        {"dataviz", Bundled, 1436, {496, 346, 332}, {5, 17, 36, 101, 210}},
        {"update-config", Bundled, 690, {239, 170, 154}, {4, 15, 31, 86, 215}},
        {"keybindings-help", Bundled, 228, {98, 68, 58}, {7, 19, 38, 98, 98}},
        {"code-review", Bundled, 1060, {353, 272, 259}, {4, 15, 31, 94, 201}},
        {"simplify", Bundled, 176, {66, 45, 42}, {4, 14, 32, 66, 66}},
        {"fewer-permission-prompts", Bundled, 163, {68, 47, 38}, {11, 23, 41, 68, 68}},
        {"loop", Bundled, 336, {131, 97, 91}, {3, 15, 40, 92, 131}},
        {"claude-api", Bundled, 1172, {490, 364, 322}, {5, 17, 38, 91, 247}, {104, 817}},
        {"workflow-authoring", Bundled, 230, {77, 53, 50}, {8, 20, 37, 77, 77}},
        {"run", Bundled, 361, {112, 85, 81}, {2, 12, 26, 74, 112}},
        {"plugin-authoring", Fixed, 255, {96, 69, 67}, {8, 22, 39, 96, 96}},
        {"init", Command, 59, {25, 16, 15}, {2, 20, 25, 25, 25}},
        {"security-review", Command, 71, {22, 17, 16}, {4, 13, 22, 22, 22}},
    }};
    return all;
}

bool isClaudesOwnName(std::string_view name, bool hasBundledSkills)
{
    static const std::vector<std::string_view> commands = split(
        "add-dir agents autocompact branch btw bug cd clear color compact config context copy diff doctor "
        "effort exit export fast feedback fork goal help hooks ide insights keybindings login logout mcp "
        "memory mobile model permissions plan plugin recap release-notes reload-plugins rename resume "
        "rewind sandbox skills status statusline tasks team-onboarding terminal-setup theme usage "
        "workflows",
        ' ');
    constexpr std::array<std::string_view, 4> unlistedBundled{"batch", "debug", "deep-research", "verify"};
    if (holds(commands, name) || (hasBundledSkills && holds(unlistedBundled, name)))
        return true;
    return std::ranges::any_of(claudeBuiltIns(), [&](const ClaudeBuiltIn& own) {
        return own.name == name && (hasBundledSkills || own.kind != ClaudeBuiltIn::Kind::Bundled);
    });
}

} // namespace skills
