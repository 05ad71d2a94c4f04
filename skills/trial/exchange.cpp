#include "skills/trial/exchange.h"

#include "skills/document/credentials.h"
#include "skills/document/tr.h"
#include "skills/trial/tools.h"

#include <QJsonDocument>

namespace skills {

std::string_view ExchangeStep::kindId() const
{
    return std::array{"index", "request", "load", "text", "read", "command", "refusal", "answer"}.at(
        static_cast<std::size_t>(kind));
}

QString ExchangeStep::title() const
{
    const QString named = excerpt(subject.toStdString(), 160);
    return std::array{Tr::tr("The index"),
                      Tr::tr("The request"),
                      Tr::tr("The model loads %1").arg(named),
                      Tr::tr("The text of %1").arg(named),
                      Tr::tr("The model reads %1").arg(named),
                      Tr::tr("The model would run: %1").arg(named),
                      Tr::tr("A call is refused: %1").arg(named),
                      Tr::tr("The model says: %1").arg(named)}
        .at(static_cast<std::size_t>(kind));
}

Exchange::Exchange(const Trial& trial, Tokenizer tokenizer, const QString& request,
                   const std::vector<std::string>& files)
    : tokenizer_(tokenizer)
{
    const AgentView& view = trial.view();
    std::string index = view.listing.index.sentText();
    for (const IndexEntry& entry : view.listing.index.entries) {
        if (entry.fate != IndexEntry::Fate::Dropped)
            offered_.try_emplace(toQString(view.roster.entries[entry.item].name), entry.item);
    }
    for (const Waking& match : trial.run({}, files).matches) {
        const RosterEntry& entry = view.roster.entries[match.skill];
        if (!entry.isListed() && offered_.try_emplace(toQString(entry.name), match.skill).second)
            index += '\n' + view.agent().entry(
                                indexItemFor(view.agent(), *trial.report().skills()[match.skill], entry));
    }
    add(ExchangeStep::Kind::Index, index);
    steps_.front().tokens += index.empty() ? 0 : view.agent().wrapperTokens(view.listing.folders, tokenizer);
    add(ExchangeStep::Kind::Request,
        request.toStdString() + (files.empty() ? "" : "\n\nFiles: " + joined(files, ", ")));
}

const std::string& Exchange::add(ExchangeStep::Kind kind, std::string_view text, const QString& subject,
                                 std::optional<std::size_t> skill)
{
    steps_.push_back({kind, masked(text), countTokens(text, tokenizer_), subject, skill});
    return steps_.back().text;
}

const std::string& Exchange::load(const FileTree& tree, const Trial& trial, std::size_t skill)
{
    const QString name = toQString(trial.view().roster.entries[skill].name);
    const Tool tool = loadSkillTool({});
    const QByteArray input =
        QJsonDocument(QJsonObject{{tool.inputs.first(), name}}).toJson(QJsonDocument::Compact);
    add(ExchangeStep::Kind::Load, tool.name.toStdString() + input.toStdString(), name, skill);
    SkillFiles files(tree, trial.report().skills()[skill]->location);
    return add(ExchangeStep::Kind::Text, fullLoadText(files, trial.view().agent()), name, skill);
}

} // namespace skills
