#include "skills/testing/model_run.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/inspection/offered_files.h"

namespace skills {
namespace {

constexpr int mostTurns = 8;
constexpr const char* systemHeading =
    "You are an agent with the skills below. If one fits the request, load it with "
    "load_skill before you answer, and follow it.\n\n";

Tool shellTool()
{
    return {"run_shell", "Runs a shell command.", {"command"}};
}

QString resultOf(const ToolCall& call, ModelRun& run, const FileTree& tree, const SkillMatcher& matcher)
{
    using enum ExchangeStep::Kind;
    Exchange& exchange = run.exchange;
    if (call.tool == shellTool().name) {
        const QString command = call.input["command"].toString();
        exchange.add(Command, command.toStdString(), command);
        return "The command was recorded and not run. Go on as if it had worked.";
    }
    const bool loads = call.tool == loadSkillTool({}).name;
    if (!loads && call.tool != readSkillFileTool().name)
        throw Failure(Tr::tr("There is no tool “%1”.").arg(call.tool.left(80)));

    const QString name = call.input["skill_name"].toString();
    const auto found = exchange.offered().find(name);
    if (found == exchange.offered().end()) {
        QStringList known;
        for (const auto& [other, skill] : exchange.offered())
            known << other;
        throw Failure(describeUnknownSkill(name, known));
    }
    if (loads)
        return toQString(exchange.load(tree, matcher, found->second));
    if (const auto loaded = run.matches(); std::ranges::count(loaded, found->second, &SkillMatch::skill) == 0)
        throw Failure(Tr::tr("The skill %1 is not loaded.").arg(name));
    const QString path = call.input["path"].toString();
    return toQString(
        exchange.add(Read, readOfferedText(tree, matcher.report().skills()[found->second]->location, path),
                     path, found->second));
}

/// Returns whether the model wants another turn.
bool playTurn(ModelTurn& turn, ModelRun& run, const FileTree& tree, const SkillMatcher& matcher)
{
    ++run.turns;
    run.inputTokens += turn.inputTokens;
    run.outputTokens += turn.outputTokens;
    if (!turn.text.trimmed().isEmpty())
        run.exchange.add(ExchangeStep::Kind::Answer, turn.text.toStdString(), turn.text);
    if (turn.isCutShort) {
        run.interruption =
            Tr::tr("The model's turn was cut off at %1 tokens.").arg(grouped(turn.outputTokens));
        return false;
    }
    for (ToolCall& call : turn.calls) {
        try {
            call.result = resultOf(call, run, tree, matcher);
        } catch (const Failure& failure) {
            call.result = failure.message();
            call.hasFailed = true;
            run.exchange.add(ExchangeStep::Kind::Refusal, failure.what(), failure.message());
        }
    }
    return !turn.calls.empty();
}

} // namespace

std::vector<SkillMatch> ModelRun::matches() const
{
    std::vector<SkillMatch> loaded;
    for (const ExchangeStep& step : exchange.steps()) {
        if (step.kind == ExchangeStep::Kind::Load && step.skill &&
            std::ranges::count(loaded, *step.skill, &SkillMatch::skill) == 0)
            loaded.push_back({*step.skill, SkillMatch::Cause::Model, 0, {step.subject}});
    }
    return loaded;
}

QString ModelRun::summary() const
{
    QStringList names;
    for (const SkillMatch& match : matches())
        names << excerpt(match.words.first().toStdString());
    return joinedSentences({names.isEmpty() ? Tr::tr("The model loaded no skill.")
                                            : Tr::tr("The model loaded %1.").arg(joinedWithAnd(names)),
                            inputTokens == 0 ? Tr::tr("The API reports no usage.")
                                             : Tr::tr("The API reports %1 tokens in and %2 out, over %3.")
                                                   .arg(grouped(inputTokens), grouped(outputTokens),
                                                        counted(turns, Tr::tr("1 turn"), Tr::tr("%1 turns"))),
                            Tr::tr("Nothing was run."), interruption});
}

ModelRun askModel(const FileTree& tree, const SkillMatcher& matcher, Exchange exchange,
                  const ModelEndpoint& endpoint, const Timeout& timeout)
{
    const std::unique_ptr<Chat> chat = endpoint.api->start(
        {endpoint.model, systemHeading + toQString(exchange.index()), toQString(exchange.request())});
    ModelRun run{std::move(exchange)};
    try {
        while (run.turns < mostTurns) {
            std::vector<Tool> tools{loadSkillTool("Loads a skill's full instructions.")};
            if (!run.matches().empty())
                tools.insert(tools.end(), {readSkillFileTool(), shellTool()});
            ModelTurn turn = endpoint.continueChat(*chat, tools, timeout);
            if (!playTurn(turn, run, tree, matcher))
                return run;
            chat->addResults(turn.calls);
        }
        run.interruption = Tr::tr("It was stopped there, and wanted to go on.");
    } catch (const Failure& failure) {
        if (run.turns == 0)
            throw;
        run.interruption = failure.message();
    }
    return run;
}

} // namespace skills
