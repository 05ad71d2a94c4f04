#include "skills/base/credentials.h"

#include "skills/base/byte_block.h"
#include "skills/base/unicode.h"

#include <QtGlobal>

#include <array>
#include <bitset>

namespace skills {

namespace {

struct KeyForm {
    std::string_view prefix;
    std::size_t shortest; // after the prefix
    const char* kind;
};

constexpr std::array keyForms{
    KeyForm{"AKIA", 16, QT_TRANSLATE_NOOP("Tr", "an AWS access key")},
    KeyForm{"ASIA", 16, QT_TRANSLATE_NOOP("Tr", "an AWS access key")},
    KeyForm{"AIza", 35, QT_TRANSLATE_NOOP("Tr", "a Google API key")},
    KeyForm{"ghp_", 36, QT_TRANSLATE_NOOP("Tr", "a GitHub token")},
    KeyForm{"gho_", 36, QT_TRANSLATE_NOOP("Tr", "a GitHub token")},
    KeyForm{"ghs_", 36, QT_TRANSLATE_NOOP("Tr", "a GitHub token")},
    KeyForm{"ghu_", 36, QT_TRANSLATE_NOOP("Tr", "a GitHub token")},
    KeyForm{"github_pat_", 40, QT_TRANSLATE_NOOP("Tr", "a GitHub token")},
    KeyForm{"glpat-", 20, QT_TRANSLATE_NOOP("Tr", "a GitLab token")},
    KeyForm{"hf_", 30, QT_TRANSLATE_NOOP("Tr", "a Hugging Face token")},
    KeyForm{"npm_", 36, QT_TRANSLATE_NOOP("Tr", "an npm token")},
    KeyForm{"pypi-", 50, QT_TRANSLATE_NOOP("Tr", "a PyPI token")},
    KeyForm{"sk-", 32, QT_TRANSLATE_NOOP("Tr", "an API key")},
    KeyForm{"sk_live_", 20, QT_TRANSLATE_NOOP("Tr", "a Stripe key")},
    KeyForm{"xoxb-", 20, QT_TRANSLATE_NOOP("Tr", "a Slack token")},
    KeyForm{"xoxp-", 20, QT_TRANSLATE_NOOP("Tr", "a Slack token")},
};

constexpr std::size_t shortestKey = 20;

constexpr std::array<bool, 256> keyCharacters = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0; c < 128; ++c)
        table[c] = isAsciiAlphanumeric(static_cast<char>(c)) || c == '_' || c == '-';
    return table;
}();

bool isKeyCharacter(char c)
{
    return keyCharacters[static_cast<unsigned char>(c)];
}

/// Skips ahead from `from`, past text in which no word has `shortestKey` characters.
std::size_t skipShortWords(std::string_view text, std::size_t from)
{
    static_assert(shortestKey == 20);
    for (; from + blockBytes <= text.size(); from += blockBytes - shortestKey) {
        std::uint64_t run = testBlock(text.data() + from, [](const char* at) {
            const Bytes bytes = bytesAt(at);
            return areLetters(bytes) | areBetween(bytes, '0', '9') | (bytes == '_') | (bytes == '-');
        });
        for (const int step : {1, 2, 4, 8, 4})
            run &= run >> step;
        if (run != 0)
            return from + std::countr_zero(run);
    }
    return from;
}

bool looksRandom(std::string_view word)
{
    const std::string lower = asciiLower(word);
    for (const std::string_view sign :
         {"example", "xxxx", "your", "0000000", "placeholder", "redacted", "changeme", "dummy"}) {
        if (contains(lower, sign))
            return false;
    }
    std::bitset<256> seen;
    for (const char c : word)
        seen.set(static_cast<unsigned char>(c));
    const bool isPhrase = word == lower && std::ranges::count(word, '-') + std::ranges::count(word, '_') > 3;
    return seen.count() >= 10 && !isPhrase;
}

bool followsSecretName(std::string_view before)
{
    const std::size_t nameEnd = before.find_last_not_of(" \"'=:") + 1;
    const std::string name = asciiLower(before.substr(0, nameEnd));
    const bool isAssigned = before.substr(nameEnd).find_first_of("=:") != std::string_view::npos;
    return isAssigned && std::ranges::any_of(std::array{"api_key", "apikey", "api-key", "secret",
                                                        "secret_key", "access_key", "token", "password"},
                                             [&](const char* end) { return name.ends_with(end); });
}

std::optional<Credential> credentialAt(std::string_view text, Span span)
{
    const std::string_view word = span.of(text);
    for (const KeyForm& form : keyForms) {
        if (word.starts_with(form.prefix))
            return word.size() >= form.prefix.size() + form.shortest && looksRandom(word)
                       ? std::optional(Credential{span, form.kind})
                       : std::nullopt;
    }
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(word, isAsciiDigit));
    if (digits < 3 || digits == word.size() || word.size() < 24 || contains(word, "12345") ||
        word.starts_with("eyJ") || word.starts_with("0x") ||
        !followsSecretName(Span{span.begin - std::min<std::size_t>(span.begin, 24), span.begin}.of(text)) ||
        !looksRandom(word))
        return std::nullopt;
    while (span.end < text.size() && (isKeyCharacter(text[span.end]) || contains("/+=", text[span.end])))
        ++span.end;
    return Credential{span, QT_TRANSLATE_NOOP("Tr", "a secret")};
}

bool looksLikeSecret(std::string_view value, std::size_t shortest)
{
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return value.size() >= shortest && std::ranges::count_if(value, isAsciiDigit) >= 2 &&
           std::ranges::any_of(value, isCapital) &&
           std::ranges::any_of(value, [](char c) { return c >= 'a' && c <= 'z'; }) &&
           !contains(value, "12345") && !value.starts_with("eyJ") && looksRandom(value);
}

// These secrets may be short or hold slashes, so they are recognised by the text before them.
void addMarkedSecrets(std::vector<Credential>& found, std::string_view text)
{
    const auto wordAt = [&](std::size_t at, std::string_view further) {
        return leadingName(text.substr(std::min(at, text.size()), 200), further);
    };
    for (const std::string_view mark : {"ACCESS_KEY", "access_key", "Bearer"}) {
        for (std::size_t at = findText(text, mark); at != std::string_view::npos;
             at = findText(text, mark, at + 1)) {
            const std::size_t begin = text.find_first_not_of(" \"'=:", at + mark.size());
            if (const std::string_view value = wordAt(begin, "_-/+=");
                begin > at + mark.size() && looksLikeSecret(value, 24))
                found.push_back({spanWithin(text, value), QT_TRANSLATE_NOOP("Tr", "a secret")});
        }
    }
    for (std::size_t at = findText(text, "://"); at != std::string_view::npos;
         at = findText(text, "://", at + 1)) {
        const std::size_t colon = at + 3 + wordAt(at + 3, "_-.").size();
        const std::string_view password =
            text.substr(colon).starts_with(':') ? wordAt(colon + 1, "_-.!%+=") : "";
        if (looksLikeSecret(password, 12) && text.substr(colon + 1 + password.size()).starts_with('@'))
            found.push_back({spanWithin(text, password), QT_TRANSLATE_NOOP("Tr", "a password")});
    }
}

void addPrivateKeys(std::vector<Credential>& found, std::string_view text)
{
    constexpr std::string_view header = "PRIVATE KEY-----";
    for (std::size_t at = findText(text, header); at != std::string_view::npos;
         at = findText(text, header, at + 1)) {
        const Span key{at + header.size(), std::min(text.find("-----", at + header.size()), text.size())};
        const bool opens = contains(Span{at - std::min<std::size_t>(at, 20), at}.of(text), "BEGIN");
        if (opens && std::ranges::any_of(split(key.of(text), '\n'), [](std::string_view line) {
                return trimmed(line).size() >= 60 && !contains(trimmed(line), ' ');
            }))
            found.push_back(
                {spanWithin(text, trimmed(key.of(text))), QT_TRANSLATE_NOOP("Tr", "a private key")});
    }
}

} // namespace

std::vector<Credential> findCredentials(std::string_view text)
{
    std::vector<Credential> found;
    // Only a long word can be a key.
    for (std::size_t at = 0; (at = skipShortWords(text, at)) + shortestKey <= text.size();) {
        Span word{at, at};
        while (word.end < text.size() && isKeyCharacter(text[word.end]))
            ++word.end;
        if (const auto credential = word.size() >= shortestKey ? credentialAt(text, word) : std::nullopt)
            word = found.emplace_back(*credential).span;
        at = word.end + 1;
    }
    addMarkedSecrets(found, text);
    addPrivateKeys(found, text);
    std::ranges::stable_sort(found, {}, [](const Credential& credential) { return credential.span.begin; });
    const auto overlap = [](const Credential& earlier, const Credential& later) {
        return later.span.begin < earlier.span.end;
    };
    found.erase(std::unique(found.begin(), found.end(), overlap), found.end());
    return found;
}

std::string masked(std::string_view text)
{
    constexpr std::size_t shown = 4;
    std::string result;
    std::size_t reached = 0;
    for (const Credential& credential : findCredentials(text)) {
        result.append(Span{reached, credential.span.begin + shown}.of(text)).append("****");
        reached = credential.span.end;
    }
    return result.append(text.substr(reached));
}

} // namespace skills
