// Input: any bytes. A count depends on the text alone: not on the cache, nor on what lies behind the text.

#include "skills/base/unicode.h"
#include "skills/tokens/tokenizer.h"
#include "tests/fuzz/target.h"

namespace tests {
namespace {

using namespace skills;

void fuzzTokenizers(std::string_view input)
{
    const std::string longer = std::string(input) + "trailing";
    for (const Tokenizer tokenizer : allTokenizers) {
        const Tokens count = countTokens(input, tokenizer);
        require(count == countTokens(std::string_view(longer).substr(0, input.size()), tokenizer),
                "a second count agrees", tokenizerId(tokenizer));
        if (tokenizer == Tokenizer::O200k)
            require(count <= std::ssize(input) && (count == 0) == input.empty(),
                    "a token holds a byte or more");
        else if (!firstBadUtf8(input) && input.size() <= 512) // too short for a pile of marks that is cut
            require(count == countTokens(toNfc(input), tokenizer), "composed text counts the same",
                    tokenizerId(tokenizer));
    }
}

FUZZ_TARGET(fuzzTokenizers)

} // namespace
} // namespace tests
