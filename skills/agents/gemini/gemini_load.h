#pragma once

#include "skills/agents/reading.h"

namespace skills {

FullLoad loadAsGemini(const SkillSource& source, const Reading& reading);

/// Appends a text of an extension's skill, with the variables filled in. With no folder, appends it as it is.
void appendWithExtensionVariables(FullLoad& load, std::string_view text, std::string_view extensionFolder);

} // namespace skills
