#pragma once

#include "skills/testing/exchange.h"
#include "skills/testing/model_endpoint.h"

namespace skills {

/// What a real model did with a request.
struct ModelRun {
    Exchange exchange;
    int turns = 0;
    qint64 inputTokens = 0; // as the API reports them, over all turns
    qint64 outputTokens = 0;
    QString interruption; // why it ended before the model did, as a sentence

    /// The skills that it loaded, in that order.
    std::vector<SkillMatch> matches() const;
    /// Sentences on the loaded skills, the token usage and any interruption.
    QString summary() const;
};

/// Continues a new exchange with a real model. The model may load skills and read their files; its commands
/// are recorded but never run. Throws Failure if the first turn fails.
ModelRun askModel(const FileTree& tree, const SkillMatcher& matcher, Exchange exchange,
                  const ModelEndpoint& endpoint, const Timeout& timeout);

} // namespace skills
