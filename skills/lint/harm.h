#pragma once

#include "skills/agents/agents.h"

namespace skills {

/// Gathers what a fault does to each agent, and tells it in a sentence for each kind of harm.
class Harm {
public:
    /// Compares an agent's reading with the one that was meant, where that is known.
    void compare(const Agent& agent, const Reading& reading, const Reading* meant);
    void addSkipped(const Agent& agent);
    void addRefused(const Validator& validator);
    /// Both patterns take the agents' names as %1.
    void add(const Agent& agent, const QString& ofOne, const QString& ofSeveral, const QString& detail = {});

    bool isEmpty() const { return ids_.empty(); }
    /// Whether a skill or its words are lost, and not only a setting, for a target that is not advisory.
    bool isGrave(const std::function<bool(const Agent&)>& isAdvisory) const;
    const std::vector<std::string_view>& ids() const { return ids_; }
    /// The cause, the harm and the remedy as one message.
    QString tell(const QString& cause, const QString& remedy) const;

private:
    struct Kind {
        QString ofOne;
        QString ofSeveral;
        QString detail;
        QStringList names;
    };

    void add(std::string_view id, const QString& name, Kind kind);

    std::vector<Kind> kinds_;
    std::vector<std::string_view> ids_;
    std::vector<const Agent*> gravelyHarmed_;
    bool isRefused_ = false;
};

} // namespace skills
