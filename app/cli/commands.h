#pragma once

#include <CLI/CLI.hpp>

#include <functional>

namespace cli {

enum class Exit { Fine = 0, ProblemsFound = 1, CouldNotRun = 2 };

/// Runs a command once its options are parsed. It throws skills::Failure if it cannot run.
using Run = std::function<Exit()>;

// Each declares its options on `command`.
Run defineList(CLI::App& command);
Run defineCheck(CLI::App& command);
Run defineCost(CLI::App& command);
Run defineFit(CLI::App& command);
Run defineTokens(CLI::App& command);
Run defineSet(CLI::App& command);
Run defineIndex(CLI::App& command);
Run defineShow(CLI::App& command);
Run defineReview(CLI::App& command);
Run defineNew(CLI::App& command);
Run defineRename(CLI::App& command);
Run defineConvert(CLI::App& command);
Run defineTry(CLI::App& command);
Run definePack(CLI::App& command);
Run defineInstall(CLI::App& command);
Run defineUpdate(CLI::App& command);
Run defineRecover(CLI::App& command);
Run defineServe(CLI::App& command);
Run defineExplain(CLI::App& command);
Run defineCompletions(CLI::App& command);
Run defineManual(CLI::App& command);

} // namespace cli
