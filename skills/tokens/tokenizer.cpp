#include "skills/tokens/tokenizer.h"

#include "skills/base/text.h"
#include "skills/tokens/claude_counter.h"
#include "skills/tokens/o200k_counter.h"

#include <QResource>

// Q_INIT_RESOURCE works only outside a namespace.
static void registerVocabularies()
{
    Q_INIT_RESOURCE(vocabularies);
}

namespace skills {
namespace {

std::string_view vocabularyTable(Tokenizer tokenizer)
{
    [[maybe_unused]] static const bool registered = (registerVocabularies(), true);
    const QResource table(":/vocabularies/" + toQString(tokenizerId(tokenizer)) + ".table");
    return {reinterpret_cast<const char*>(table.data()), static_cast<std::size_t>(table.size())};
}

} // namespace

std::string_view tokenizerId(Tokenizer tokenizer)
{
    constexpr std::array<std::string_view, 3> ids{"claude-5", "claude-3", "o200k"};
    return ids.at(static_cast<std::size_t>(tokenizer));
}

QString tokenizerTitle(Tokenizer tokenizer)
{
    constexpr std::array titles{"Claude 5", "Claude 3", "o200k"};
    return titles.at(static_cast<std::size_t>(tokenizer));
}

std::optional<Tokenizer> findTokenizer(std::string_view id)
{
    for (const Tokenizer tokenizer : allTokenizers) {
        if (tokenizerId(tokenizer) == id)
            return tokenizer;
    }
    return std::nullopt;
}

Tokens countTokens(std::string_view text, Tokenizer tokenizer)
{
    // A counter carries a cache, so each thread makes its own on first use.
    if (tokenizer == Tokenizer::O200k) {
        thread_local O200kCounter counter(vocabularyTable(tokenizer));
        return static_cast<Tokens>(counter.count(text));
    }
    if (tokenizer == Tokenizer::Claude3) {
        thread_local ClaudeCounter counter(vocabularyTable(tokenizer), ClaudeCounter::Family::Claude3);
        return static_cast<Tokens>(counter.count(text));
    }
    thread_local ClaudeCounter counter(vocabularyTable(tokenizer), ClaudeCounter::Family::Claude5);
    return static_cast<Tokens>(counter.count(text));
}

} // namespace skills
