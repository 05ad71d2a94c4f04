#include "skills/lint/skill_check.h"

#include "skills/base/tr.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr std::size_t mostDefects = 16;

std::optional<Defect> firstDefect(const SkillDocument& document, const SkillLocation& location)
{
    for (const RuleFamily* family : ruleFamilies()) {
        if (family->findDefect == nullptr)
            continue;
        if (auto defect = family->findDefect(document, location))
            return defect;
    }
    return std::nullopt;
}

} // namespace

SkillCheck::SkillCheck(SkillFiles& files, const Skill& skill, const LintOptions& options)
    : files_(files), skill_(skill), options_(options), trail_(files.document().text())
{
}

std::vector<Finding> SkillCheck::run()
{
    runRules();
    for (Finding& finding : findings_)
        softenIfAdvisory(finding, [this](const Agent& agent) { return isAdvisory(agent); });
    return std::move(findings_);
}

void SkillCheck::runRules()
{
    if (!files_.error().isEmpty()) {
        reportUnreadable(*this);
        return;
    }
    reportDefects();
    const std::size_t firstOfRules = findings_.size();
    const bool isText = document().encoding() == SkillDocument::Encoding::Utf8;
    const bool isOnlyDefect = firstOfRules > 0 && !document().fields().isMap();
    for (const RuleFamily* family : ruleFamilies()) {
        if (family->checkSkill != nullptr && isText && !isOnlyDefect)
            family->checkSkill(*this);
    }
    locateFindings(firstOfRules);
}

std::vector<std::pair<const Agent*, Reading>> SkillCheck::readingsOf(const SkillDocument& document)
{
    std::vector<std::pair<const Agent*, Reading>> readings;
    for (const Agent* agent : options_.targets.agents) {
        if (agent->reads(location().kind) && options_.concerns(*agent, location()))
            readings.emplace_back(agent, &document == &files_.document()
                                             ? skill_.readingBy(*agent)
                                             : agent->read(files_.source(document)));
    }
    return readings;
}

// Repairs one defect after another until the file is sound. A defect then harms the agents that read the
// file differently when it alone is put back.
void SkillCheck::reportDefects()
{
    std::vector<Defect> defects;
    while (defects.size() < mostDefects) {
        std::optional<Defect> defect = firstDefect(document(), location());
        if (!defect)
            break;
        defect->span = trail_.toOriginal(defect->span);
        const bool repeats =
            !defects.empty() && defects.back().rule == defect->rule && defects.back().span == defect->span;
        if (repeats)
            break;
        defects.push_back(std::move(*defect));
        if (defects.back().edits.empty())
            break;
        trail_.add(defects.back().edits);
        repaired_.emplace(trail_.text());
    }
    readings_ = readingsOf(document());
    if (defects.empty() || !defects.back().edits.empty())
        refusedFields_.find(files_, document(), readings_);

    for (std::size_t number = 0; number < defects.size(); ++number) {
        const Defect& defect = defects[number];
        const bool isRepaired = !defect.edits.empty();
        const Harm harm = harmOf(defect, number);
        const bool breaks = defect.standing == Defect::Standing::BreaksSpecification &&
                            location().facts().followsSpecification;
        const bool isUnreadable = !isRepaired && defect.standing == Defect::Standing::BreaksSpecification;
        if (harm.isEmpty() && !isUnreadable && !location().facts().followsSpecification)
            continue;
        Finding& finding = report(*defect.rule, defect.span, harm.tell(defect.cause, defect.remedy));
        if (harm.isGrave([this](const Agent& agent) { return isAdvisory(agent); }))
            finding.severity = Severity::Error;
        else if (!breaks && !isUnreadable)
            finding.severity = Severity::Warning;
        finding.agents = harm.ids();
        finding.hasOtherCause = isUnreadable || location().facts().followsSpecification;
        finding.field = defect.field;
        if (isRepaired && defect.repair != Defect::Repair::StandIn)
            finding.fix = Fix{defect.fixTitle, trail_.repair(number), defect.repair == Defect::Repair::Safe};
        else
            madeUpFields_.push_back(defect.field);
    }
}

Harm SkillCheck::harmOf(const Defect& defect, std::size_t number)
{
    if (defect.isOwnLimit)
        return {};
    const bool isRepaired = !defect.edits.empty();
    const auto readings = isRepaired ? readingsOf(SkillDocument(trail_.text(number))) : readings_;
    Harm harm = defect.standing != Defect::Standing::Tolerated ? refusal() : Harm();
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const Agent* agent = readings[i].first;
        const Reading& reading = readings[i].second;
        // An agent that skips the skill because of another field tells nothing about this defect.
        if (refusedFields_.blamesOnlyOthers(*agent, defect.field))
            continue;
        Reading meant = readings_[i].second;
        // A name that we made up is not the one that the author meant.
        if (defect.repair == Defect::Repair::StandIn && defect.field == "name")
            meant.name = reading.name;
        harm.compare(*agent, reading, isRepaired && meant.loaded ? &meant : nullptr);
    }
    return harm;
}

Harm SkillCheck::refusal() const
{
    Harm harm;
    for (const Validator* validator : options_.targets.validators) {
        if (location().facts().followsSpecification)
            harm.addRefused(*validator);
    }
    return harm;
}

Finding& SkillCheck::report(const Rule& rule, Span span, const QString& message)
{
    Finding finding{
        .rule = &rule, .severity = rule.severity, .path = location().path, .span = span, .message = message};
    const std::size_t number = ++reported_[&rule];
    if (number <= limits::findingsPerRule)
        return findings_.emplace_back(std::move(finding));
    if (number == limits::findingsPerRule + 1) {
        findings_.push_back(
            {.rule = &rule,
             .severity = rule.severity,
             .path = location().path,
             .message = Tr::tr("Only the first %1 findings of this rule are listed; the skill has more.")
                            .arg(grouped(limits::findingsPerRule))});
    }
    return unlisted_ = std::move(finding);
}

bool SkillCheck::hasHadEnough(const Rule& rule) const
{
    const auto found = reported_.find(&rule);
    return found != reported_.end() && found->second > limits::findingsPerRule;
}

Finding& SkillCheck::reportField(const Rule& rule, const YamlEntry& entry, const QString& message)
{
    Finding& finding = report(
        rule, document().inFile(entry.value.span.empty() ? entry.key.span : entry.value.span), message);
    finding.field = entry.key.text;
    return finding;
}

Finding& SkillCheck::reportIn(const std::string& bundledFile, const Rule& rule, Span span,
                              const QString& message)
{
    Finding& finding = report(rule, span, message);
    if (!bundledFile.empty())
        finding.path = location().pathOf(bundledFile);
    return finding;
}

void SkillCheck::locateFindings(std::size_t firstOfRules)
{
    const auto ofRules = findings_.begin() + static_cast<std::ptrdiff_t>(firstOfRules);
    const auto isAboutStandIn = [&](const Finding& f) {
        return !f.field.empty() && holds(madeUpFields_, f.field);
    };
    findings_.erase(std::remove_if(ofRules, findings_.end(), isAboutStandIn), findings_.end());
    for (Finding& finding : std::span(findings_).subspan(firstOfRules)) {
        if (finding.path != location().path)
            continue;
        finding.span = trail_.toOriginal(finding.span);
        if (finding.fix)
            finding.fix->edits = trail_.toOriginal(finding.fix->edits);
    }

    std::ranges::stable_sort(findings_, {}, [](const Finding& f) { return std::tie(f.path, f.span.begin); });
    PositionFinder finder("");
    std::string_view current;
    std::string_view text;
    for (Finding& finding : findings_) {
        if (finding.span.end == 0)
            continue;
        if (std::exchange(current, finding.path) != finding.path) {
            const std::string file(location().folder() == "." ? current
                                                              : pathBelow(current, location().folder()));
            text = current == location().path ? files_.document().text() : files_.contents(file).bytes;
            finder = PositionFinder(text);
        }
        finding.position = finder.at(finding.span.begin);
        if (finding.subject.empty() && finding.span.end <= text.size())
            finding.subject =
                finding.field.empty() ? collapsed(finding.span.of(text).substr(0, 200)) : finding.field;
    }
}

} // namespace skills
