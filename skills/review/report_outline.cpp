#include "skills/review/report_outline.h"

#include "skills/base/tr.h"

#include <numeric>

namespace skills {

namespace {

QString placeText(const std::string& path, int line)
{
    return toQString(path) + ':' + QString::number(line);
}

ReportSection summaryOf(const Review& review)
{
    const LibraryReport& report = *review.report;
    ReportSection section{Tr::tr("Skill review"),
                          {Tr::tr("%1 in %2; %3 not loaded by some agent.")
                               .arg(report.counts().describe(), describeSkillCount(report.skills()),
                                    grouped(review.lostCount())),
                           Tr::tr("%1, in %2: %3.")
                               .arg(review.cost.costing.agent->title(), describeTokens(review.cost.costing),
                                    review.cost.summary())}};
    if (const auto& comparison = review.comparison) {
        section.sentences << Tr::tr("Since %1: %2; the index changes by %3 tokens, and full loads by %4.")
                                 .arg(toQString(comparison->base),
                                      counted(comparison->changes.size(), Tr::tr("1 skill differs"),
                                              Tr::tr("%1 skills differ")),
                                      signedFigure(comparison->delta.index),
                                      signedFigure(comparison->delta.full));
        if (comparison->indexNeededDelta != comparison->delta.index)
            section.sentences << Tr::tr("With nothing cut, the index would change by %1.")
                                     .arg(signedFigure(comparison->indexNeededDelta));
    }
    return section;
}

ReportSection findingsSection(const QString& title, std::vector<Finding> findings)
{
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    ReportSection section{title, {}, {Tr::tr("Severity"), Tr::tr("Place"), Tr::tr("Finding")}};
    for (const Finding& finding : findings)
        section.rows << QStringList{toQString(severityId(finding.severity)),
                                    placeText(finding.path, finding.position.line), finding.message};
    return section;
}

ReportSection detailsOf(const SkillChange& change)
{
    ReportSection section{.title = toQString(change.path),
                          .headings = {Tr::tr("Field"), Tr::tr("Before"), Tr::tr("After")},
                          .diff = toQString(change.bodyDiff),
                          .isDetail = true};
    if (change.status == SkillChange::Status::Renamed)
        section.sentences << Tr::tr("It was %1.").arg(toQString(change.oldPath));
    if (!change.files.isEmpty())
        section.sentences << Tr::tr("Bundled files: %1")
                                 .arg(change.files.mid(0, 20).join(' ') +
                                      (change.files.size() > 20 ? " …" : ""));
    for (const FieldChange& field : change.fields)
        section.rows << QStringList{field.key, field.before, field.after};
    return section;
}

void addComparison(std::vector<ReportSection>& sections, const Review& review, const Comparison& comparison)
{
    ReportSection changes{
        Tr::tr("Changes"),
        {},
        {Tr::tr("Skill"), Tr::tr("Status"), Tr::tr("Index"), Tr::tr("Full load"), Tr::tr("On demand")},
        {},
        {2, 3, 4}};
    ReportSection gained{
        Tr::tr("New capabilities"), {}, {Tr::tr("Skill"), Tr::tr("Place"), Tr::tr("Capability")}};
    ReportSection pushed{
        Tr::tr("Pushed out of a budget"), {}, {Tr::tr("Agent"), Tr::tr("Skill"), Tr::tr("Now")}};
    for (const SkillChange& change : comparison.changes) {
        changes.rows << QStringList{toQString(change.name), change.statusTitle(),
                                    signedFigure(change.delta.index), signedFigure(change.delta.full),
                                    signedFigure(change.delta.onDemand)};
        for (const Capability& capability : change.gained)
            gained.rows.insert(
                capability.standsOut ? 0 : gained.rows.size(),
                {toQString(change.name), placeText(capability.path, capability.line), capability.describe()});
    }
    for (const auto& [path, diff] : comparison.policyDiffs)
        sections.push_back({.title = Tr::tr("The policy changed"),
                            .sentences = {Tr::tr("Both sides are judged by %1 as it was before the change.")
                                              .arg(toQString(path))},
                            .diff = toQString(diff)});
    sections.push_back(
        findingsSection(Tr::tr("Problems of the library as a whole"), review.report->generalFindings()));
    for (const Displacement& out : comparison.pushedOut)
        pushed.rows << QStringList{out.agent->title(), toQString(review.skill(out.skill).name), out.state};
    sections.insert(sections.end(),
                    {changes, findingsSection(Tr::tr("New findings"), comparison.newFindings), gained, pushed,
                     findingsSection(Tr::tr("Mended findings"), comparison.mendedFindings)});
}

void addLibrary(std::vector<ReportSection>& sections, const Review& review)
{
    std::vector<Finding> findings = review.findings();
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
    ReportSection risks{Tr::tr("Risks"), {}, {Tr::tr("Place"), Tr::tr("What")}};
    std::vector<std::size_t> bySize(review.cost.skills.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    for (const std::size_t skill : bySize) {
        for (const Review::Risk& risk : review.risksOf(skill))
            risks.rows << QStringList{placeText(risk.path, risk.line), risk.text};
    }
    std::ranges::stable_sort(bySize, std::greater(),
                             [&](std::size_t skill) { return review.cost.skills[skill].full; });
    ReportSection costly{Tr::tr("The largest skills"),
                         {},
                         {Tr::tr("Skill"), Tr::tr("Index"), Tr::tr("Full load"), Tr::tr("On demand")},
                         {},
                         {1, 2, 3}};
    for (const std::size_t skill : std::span(bySize).first(std::min<std::size_t>(bySize.size(), 10))) {
        const CostShare& share = review.cost.skills[skill];
        costly.rows << QStringList{toQString(review.skill(skill).name), grouped(share.index),
                                   grouped(share.full), grouped(share.onDemand)};
    }
    sections.insert(sections.end(),
                    {findingsSection(Tr::tr("Errors and warnings"), findings), risks, costly});
}

// A comparison shows only the pairs in which a changed skill takes part.
ReportSection overlapsOf(const Review& review, qsizetype mostRows)
{
    std::vector<bool> isShown(review.cost.skills.size(), !review.comparison);
    for (const SkillChange& change :
         review.comparison ? std::span(review.comparison->changes) : std::span<const SkillChange>()) {
        if (change.skill)
            isShown[*change.skill] = true;
    }
    ReportSection section{Tr::tr("Overlaps"),
                          {},
                          {Tr::tr("Score"), Tr::tr("Skill"), Tr::tr("Other skill"), Tr::tr("They have")},
                          {},
                          {0}};
    for (const Overlap& overlap : review.overlaps) {
        if (isShown[overlap.first] || isShown[overlap.second]) {
            section.rows << (section.rows.size() >= mostRows
                                 ? QStringList()
                                 : QStringList{QString::number(overlap.score, 'f', 2),
                                               toQString(review.skill(overlap.first).location.path),
                                               toQString(review.skill(overlap.second).location.path),
                                               describeOverlap(overlap, *review.report)});
        }
    }
    return section;
}

} // namespace

std::vector<ReportSection> outlineReport(const Review& review, qsizetype mostRows)
{
    constexpr std::size_t longestCell = 600;
    std::vector<ReportSection> sections{summaryOf(review)};
    review.comparison ? addComparison(sections, review, *review.comparison) : addLibrary(sections, review);
    sections.push_back(overlapsOf(review, mostRows));
    sections.push_back({Tr::tr("Not covered"), review.notCovered()});
    const auto changes =
        review.comparison ? std::span(review.comparison->changes) : std::span<const SkillChange>();
    std::ranges::transform(changes.first(std::min(changes.size(), static_cast<std::size_t>(mostRows))),
                           std::back_inserter(sections), detailsOf);

    std::erase_if(sections, [](const ReportSection& section) {
        return section.rows.isEmpty() && section.sentences.isEmpty() && section.diff.isEmpty();
    });
    const auto tidy = [&](QString& text) {
        text = excerpt(review.shortened(text).toStdString(), longestCell);
    };
    for (ReportSection& section : sections) {
        if (section.rows.size() > mostRows)
            section.sentences
                << Tr::tr("The first %1 of %2.").arg(grouped(mostRows), grouped(section.rows.size()));
        section.rows.resize(std::min(section.rows.size(), mostRows));
        tidy(section.title);
        std::ranges::for_each(section.sentences, tidy);
        for (QStringList& row : section.rows)
            std::ranges::for_each(row, tidy);
    }
    return sections;
}

} // namespace skills
