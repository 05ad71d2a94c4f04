#include "skills/lint/harm.h"

#include "skills/base/tr.h"

namespace skills {
namespace {

/// The words of a text, so that readings which differ only in blanks or control characters compare equal.
std::string wordsOf(std::string text)
{
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return collapsed(text);
}

} // namespace

void Harm::compare(const Agent& agent, const Reading& reading, const Reading* meant)
{
    if (!reading.loaded) {
        addSkipped(agent);
        return;
    }
    const bool misreads = meant != nullptr
                              ? wordsOf(reading.description) != wordsOf(meant->description)
                              : reading.descriptionIsMadeUp || contains(reading.description, "\ufffd");
    if (misreads) {
        add(agent, Tr::tr("%1 reads the description as “%2”."), Tr::tr("%1 read the description as “%2”."),
            excerpt(reading.description));
    } else if (meant != nullptr && reading.name != meant->name && !reading.name.empty()) {
        add(agent, Tr::tr("%1 reads the name as “%2”."), Tr::tr("%1 read the name as “%2”."),
            excerpt(reading.name));
    } else if (meant != nullptr && reading.fieldsLost && !meant->fieldsLost) {
        add(agent, Tr::tr("%1 loses fields."), Tr::tr("%1 lose fields."));
    } else if (meant != nullptr && reading.visibility != meant->visibility) {
        add(agent.id(), agent.title(),
            {Tr::tr("%1 still shows the skill to the model."),
             Tr::tr("%1 still show the skill to the model.")});
    }
}

void Harm::addSkipped(const Agent& agent)
{
    add(agent, Tr::tr("%1 skips this skill."), Tr::tr("%1 skip this skill."));
}

void Harm::addRefused(const Validator& validator)
{
    isRefused_ = true;
    add(validator.id, validator.title(), {Tr::tr("%1 refuses it."), Tr::tr("%1 refuse it.")});
}

void Harm::add(const Agent& agent, const QString& ofOne, const QString& ofSeveral, const QString& detail)
{
    gravelyHarmed_.push_back(&agent);
    add(agent.id(), agent.title(), {ofOne, ofSeveral, detail});
}

void Harm::add(std::string_view id, const QString& name, Kind kind)
{
    ids_.push_back(id);
    auto known = std::ranges::find_if(
        kinds_, [&](const Kind& k) { return k.ofOne == kind.ofOne && k.detail == kind.detail; });
    if (known == kinds_.end())
        known = kinds_.insert(known, std::move(kind));
    known->names << name;
}

bool Harm::isGrave(const std::function<bool(const Agent&)>& isAdvisory) const
{
    return isRefused_ ||
           std::ranges::any_of(gravelyHarmed_, [&](const Agent* agent) { return !isAdvisory(*agent); });
}

QString Harm::tell(const QString& cause, const QString& remedy) const
{
    QStringList sentences{cause};
    for (const Kind& kind : kinds_) {
        const QString& pattern = kind.names.size() == 1 ? kind.ofOne : kind.ofSeveral;
        const QString names = joinedWithAnd(kind.names);
        sentences << (pattern.contains("%2") ? pattern.arg(names, kind.detail) : pattern.arg(names));
    }
    sentences << remedy;
    return joinedSentences(sentences);
}

} // namespace skills
