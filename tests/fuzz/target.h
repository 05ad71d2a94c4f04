#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tests {

using FuzzTarget = void (*)(std::string_view input);

bool addFuzzTarget(const char* file, FuzzTarget target);

/// Ends the run, which makes libFuzzer keep the input.
void require(bool holds, const char* property, std::string_view evidence = {});

/// The input cut at form feeds into exactly `count` parts, so that any real file is a seed for the first.
std::vector<std::string> partsOf(std::string_view input, std::size_t count);

} // namespace tests

/// Makes `function` the target that bears the name of its file.
#define FUZZ_TARGET(function) const bool function##Added = tests::addFuzzTarget(__FILE__, function);
