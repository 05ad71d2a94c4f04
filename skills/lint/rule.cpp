#include "skills/lint/rule.h"

#include "skills/base/tr.h"

namespace skills {

std::string_view severityId(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

QString Rule::explanation() const
{
    return Tr::tr(explanationSource);
}

QString Rule::remedy() const
{
    return Tr::tr(remedySource);
}

QString Rule::exampleText() const
{
    return example.kind == Example::Words ? Tr::tr(example.source) : QString(example.source);
}

QString Rule::page() const
{
    return Tr::tr("%1\n\nExample:\n    %2\n\nRemedy: %3")
        .arg(explanation(), exampleText().replace("\n", "\n    "), remedy());
}

} // namespace skills
