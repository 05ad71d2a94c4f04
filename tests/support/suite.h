#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace tests {

/// The test classes of this executable, by the name of the file that holds each.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Must equal SKIP_RETURN_CODE in tests/CMakeLists.txt.
inline constexpr int skippedExitCode = 77;

/// Runs the suite that the first argument names, or all. Further arguments go to Qt Test. Without any, it
/// returns `skippedExitCode` if a test was skipped and none failed.
int runSuites(QStringList arguments);

} // namespace tests

#define SUITE(Class)                                                                                         \
    const bool Class##Added = tests::addSuite(__FILE__, [] { return std::make_unique<Class>(); });

/// Prints the text where it lacks the part.
#define VERIFY_HOLDS(text, part) QVERIFY2(QByteArray(text).contains(part), QByteArray(text).constData())

/// Compares bytes, and prints both sides as text on failure.
#define COMPARE_TEXT(actual, expected)                                                                       \
    QCOMPARE(QByteArray::fromStdString(std::string(actual)), QByteArray::fromStdString(std::string(expected)))
