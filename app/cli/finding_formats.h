#pragma once

#include "app/cli/terminal.h"
#include "skills/lint/finding.h"

namespace cli {

void printFindings(const std::vector<skills::Finding>& findings);
void printGitHubAnnotations(const std::vector<skills::Finding>& findings);
QJsonArray findingsAsJson(const std::vector<skills::Finding>& findings);
QJsonObject findingsAsSarif(const std::vector<skills::Finding>& findings);

} // namespace cli
