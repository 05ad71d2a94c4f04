#include "skills/testing/exchange.h"

#include "skills/agents/generic/tools.h"
#include "skills/base/credentials.h"
#include "skills/base/tr.h"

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

Exchange::Exchange(const SkillMatcher& matcher, Tokenizer tokenizer) : tokenizer_(tokenizer)
{
    const AgentView& view = matcher.view();
    for (const IndexEntry& entry : view.listing.index.entries) {
        if (entry.fate != IndexEntry::Fate::Dropped)
            offered_.try_emplace(toQString(view.roster.entries[entry.item].name), entry.item);
    }
    if (!add(ExchangeStep::Kind::Index, view.listing.index.sentText()).empty())
        steps_.front().tokens += view.listing.index.wrapperTokens;
}

Exchange Exchange::withRequest(const SkillMatcher& matcher, const QString& request,
                               const std::vector<std::string>& files,
                               const std::vector<SkillMatch>& matches) const
{
    Exchange next = *this;
    const AgentView& view = matcher.view();
    ExchangeStep& index = next.steps_.front();
    for (const SkillMatch& match : matches) {
        const RosterEntry& entry = view.roster.entries[match.skill];
        if (entry.state != RosterEntry::State::WaitingOnPaths ||
            !next.offered_.try_emplace(toQString(entry.name), match.skill).second)
            continue;
        const std::string line =
            '\n' +
            view.agent().entry(indexItemFor(view.agent(), *matcher.report().skills()[match.skill], entry));
        index.tokens +=
            countTokens(line, tokenizer_) + (index.text.empty() ? view.listing.index.wrapperTokens : 0);
        index.text += masked(line);
    }
    next.add(ExchangeStep::Kind::Request,
             request.toStdString() + (files.empty() ? "" : "\n\nFiles: " + joined(files, ", ")));
    return next;
}

const std::string& Exchange::add(ExchangeStep::Kind kind, std::string_view text, const QString& subject,
                                 std::optional<std::size_t> skill)
{
    steps_.push_back({kind, masked(text), countTokens(text, tokenizer_), subject, skill});
    return steps_.back().text;
}

const std::string& Exchange::load(const FileTree& tree, const SkillMatcher& matcher, std::size_t skill)
{
    const QString name = toQString(matcher.view().roster.entries[skill].name);
    const Tool tool = loadSkillTool({});
    const QByteArray input =
        QJsonDocument(QJsonObject{{tool.inputs.first(), name}}).toJson(QJsonDocument::Compact);
    add(ExchangeStep::Kind::Load, tool.name.toStdString() + input.toStdString(), name, skill);
    SkillFiles files(tree, matcher.report().skills()[skill]->location);
    return add(ExchangeStep::Kind::Text, fullLoadOf(files, matcher.view().agent()).text, name, skill);
}

} // namespace skills
