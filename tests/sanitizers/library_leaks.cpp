// libgit2 1.5 never frees the PCRE2 data of a match, and is the only user of this PCRE2. The asan preset
// links this file, whose function the sanitizer looks up by name.

extern "C" const char* __lsan_default_suppressions() // NOLINT(bugprone-reserved-identifier)
{
    return "leak:libpcre2-8.so";
}

extern "C" const char* __lsan_default_options() // NOLINT(bugprone-reserved-identifier)
{
    return "print_suppressions=0";
}
