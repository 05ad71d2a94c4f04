#include "skills/review/overview.h"

#include "skills/base/tr.h"
#include "skills/formats/csv.h"

namespace skills {

std::vector<OverviewColumn> overviewColumns(const Review& review)
{
    const auto figure = [](const char* id, const QString& title,
                           const std::function<Tokens(std::size_t)>& count) {
        return OverviewColumn{id, title,
                              [count](std::size_t skill) { return static_cast<qlonglong>(count(skill)); },
                              nullptr, true};
    };
    const auto listing = [&review](Capability::Kind kind) {
        return [&review, kind](std::size_t skill) {
            QStringList names;
            for (const Capability& capability : review.profile(skill).capabilities) {
                if (capability.kind == kind)
                    names << toQString(capability.what);
            }
            return names.join(' ');
        };
    };
    const auto lastChange = [&review](std::size_t skill) {
        return skill < review.history.size() ? review.history[skill] : LastChange{};
    };

    std::vector<OverviewColumn> columns{
        {"name", Tr::tr("Skill"), [&](std::size_t skill) { return excerpt(review.skill(skill).name, 120); }}};
    for (const Agent* agent : review.agents()) {
        columns.push_back({std::string(agent->id()), agent->title(),
                           [&review, agent](std::size_t skill) {
                               return toQString(stateId(review.report->roster(*agent).entries[skill].state));
                           },
                           agent});
    }
    columns.insert(
        columns.end(),
        {figure("problems", Tr::tr("Problems"),
                [&](std::size_t skill) {
                    return review.report->countsOf(skill).errors + review.report->countsOf(skill).warnings;
                }),
         figure("index", Tr::tr("Index"), [&](std::size_t skill) { return review.cost.skills[skill].index; }),
         figure("full", Tr::tr("Full load"),
                [&](std::size_t skill) { return review.cost.skills[skill].full; }),
         figure("on_demand", Tr::tr("On demand"),
                [&](std::size_t skill) { return review.cost.skills[skill].onDemand; }),
         figure("files", Tr::tr("Files"),
                [&](std::size_t skill) { return std::ssize(review.skill(skill).location.files); }),
         {"path", Tr::tr("Source"),
          [&](std::size_t skill) { return review.shortened(toQString(review.skill(skill).location.path)); }},
         {"licence", Tr::tr("Licence"),
          [&](std::size_t skill) { return excerpt(review.profile(skill).licence, 80); }},
         {"packages", Tr::tr("Installs"), listing(Capability::Kind::Package)},
         {"variables", Tr::tr("Variables"), listing(Capability::Kind::Variable)},
         {"last_change", Tr::tr("Last change"),
          [=](std::size_t skill) { return lastChange(skill).date.toString(Qt::ISODate); }},
         {"author", Tr::tr("Author"), [=](std::size_t skill) { return lastChange(skill).author; }}});
    return columns;
}

std::string overviewAsCsv(const Review& review)
{
    const std::vector<OverviewColumn> columns = overviewColumns(review);
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), &OverviewColumn::id);
    std::string csv = csvLine(cells) + '\n';
    for (std::size_t skill = 0; skill < review.report->skills().size(); ++skill) {
        std::ranges::transform(columns, cells.begin(), [&](const OverviewColumn& column) {
            return column.valueOf(skill).toString().toStdString();
        });
        csv += csvLine(cells) + '\n';
    }
    return csv;
}

} // namespace skills
