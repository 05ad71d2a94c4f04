#include "tests/fuzz/target.h"

#include "skills/base/text.h"

#include <filesystem>
#include <iostream>
#include <map>
#include <span>

namespace tests {
namespace {

/// By the option that chooses each. libFuzzer leaves options with two dashes alone.
std::map<std::string, FuzzTarget>& fuzzTargets()
{
    static std::map<std::string, FuzzTarget> targets;
    return targets;
}

FuzzTarget chosenTarget = nullptr;

} // namespace

bool addFuzzTarget(const char* file, FuzzTarget target)
{
    return fuzzTargets().emplace("--" + std::filesystem::path(file).stem().string(), target).second;
}

void require(bool holds, const char* property, std::string_view evidence)
{
    if (holds)
        return;
    std::cerr << "Does not hold: " << property << '\n' << evidence << '\n';
    std::abort();
}

std::vector<std::string> partsOf(std::string_view input, std::size_t count)
{
    const std::vector<std::string_view> views = skills::split(input, '\f');
    std::vector<std::string> parts(views.begin(), views.end());
    parts.resize(count);
    return parts;
}

} // namespace tests

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    for (const char* argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        if (const auto found = tests::fuzzTargets().find(argument); found != tests::fuzzTargets().end())
            tests::chosenTarget = found->second;
    }
    if (tests::chosenTarget != nullptr)
        return 0;
    std::cerr << "Choose a target:";
    for (const auto& [option, target] : tests::fuzzTargets())
        std::cerr << ' ' << option;
    std::cerr << '\n';
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    tests::chosenTarget({data, size});
    return 0;
}
