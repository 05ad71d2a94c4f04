#pragma once

namespace cli {

/// libarchive converts names through the locale, and ours are UTF-8 wherever the program runs.
void useUtf8Names();

/// Makes Qt's application object, once. Event loops and translations need it, and most runs need neither.
void needApplication();

} // namespace cli
