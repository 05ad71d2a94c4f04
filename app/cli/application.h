#pragma once

namespace cli {

/// Sets a UTF-8 locale, since libarchive converts file names through the locale and ours are always UTF-8.
void useUtf8Names();

/// Makes Qt's application object, once. Event loops and translations need it, and most runs need neither.
void needApplication();

} // namespace cli
