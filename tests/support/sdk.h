// The scripts of tests/sdk, which use the official MCP SDK.
#pragma once

#include <QFileInfo>

namespace tests {

inline constexpr const char* sdkPython = SOURCE_PATH "/build/python/bin/python";

inline QString sdkScript(const QString& name)
{
    return SOURCE_PATH "/tests/sdk/" + name;
}

inline QString sdkServerCommand()
{
    return QString(R"("%1" "%2" stdio)").arg(sdkPython, sdkScript("sdk_server.py"));
}

} // namespace tests

#define SKIP_WITHOUT_SDK()                                                                                   \
    if (!QFileInfo::exists(tests::sdkPython))                                                                \
    QSKIP("The MCP SDK is absent; run scripts/install-python-tools.")
