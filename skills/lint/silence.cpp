#include "skills/lint/silence.h"

#include <set>

namespace skills {
namespace {

using SilenceKey = std::tuple<std::string_view, std::string_view, int>;

SilenceKey keyOfSilence(const Silence& silence)
{
    return {silence.path, silence.rule, silence.line};
}

} // namespace

std::vector<Silence> findSilences(SkillFiles& files, const std::vector<Finding>& findings)
{
    constexpr std::string_view mark = "skill-studio: ignore ";
    const SkillLocation& skill = files.location();
    if (!skill.policy->heedsSilencingComments)
        return {};
    std::set<std::string_view> paths{skill.path};
    for (const Finding& finding : findings)
        paths.insert(finding.path);
    std::vector<Silence> silences;
    for (const std::string_view path : paths) {
        const std::string file(skill.folder() == "." ? path : pathBelow(path, skill.folder()));
        const std::string_view text =
            path == skill.path ? files.document().text() : files.text(file).value_or("");
        PositionFinder positions(text);
        for (std::size_t at = findText(text, mark); at != std::string_view::npos;
             at = findText(text, mark, at + 1)) {
            const std::string_view rest = text.substr(at + mark.size(), 64);
            const std::string_view rule =
                rest.substr(0, std::min(rest.find_first_of(" \t\r\n,:"), rest.find("-->")));
            silences.push_back({std::string(path), positions.at(at).line, std::string(rule)});
        }
    }
    std::ranges::sort(silences, {}, keyOfSilence);
    return silences;
}

std::optional<Severity> severityUnder(const Policy& policy, std::string_view rule, Severity own)
{
    const std::optional<Severity> inherited = policy.above ? severityUnder(*policy.above, rule, own) : own;
    const auto setting = std::ranges::find(policy.rules, rule, &Policy::RuleSetting::rule);
    if (setting == policy.rules.end())
        return inherited;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (setting->level == severityId(severity) || (policy.above && inherited == severity))
            return severity;
    }
    return std::nullopt;
}

bool applyPolicy(Finding& finding, const Policy& policy, std::span<const Silence> silences)
{
    const std::optional<Severity> severity = severityUnder(policy, finding.rule->id, finding.severity);
    if (!severity)
        return false;
    if (!finding.isAdvisory)
        finding.severity = *severity;
    const auto next = std::ranges::lower_bound(
        silences, SilenceKey(finding.path, finding.rule->id, finding.position.line - 1), {}, keyOfSilence);
    // A finding about a whole file has no line, so a comment anywhere in the file silences it.
    const bool isSilenced = next != silences.end() && next->path == finding.path &&
                            next->rule == finding.rule->id &&
                            (next->line <= finding.position.line || finding.position == Position{});
    const bool mayIgnore = policy.above || !policy.ignored.empty();
    return !isSilenced && !(mayIgnore && policy.ignores(absolutePath(finding.path)));
}

} // namespace skills
