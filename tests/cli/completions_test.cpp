// skillctl completions, in a real bash.

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace tests;

class CompletionsTest : public QObject {
    Q_OBJECT

private slots:
    void bashCompletesCommandsFlagsAndValues()
    {
        const QByteArray script = Sandbox().skillctl({"completions", "bash"}).out;
        for (const auto& [line, completed] : {std::pair("skillctl rev", "review"),
                                              {"skillctl check --st", "--strict"},
                                              {"skillctl cost x --agent ge", "gemini generic"}}) {
            QProcess bash;
            bash.start(
                "bash",
                {"-c",
                 script + "COMP_WORDS=(" + line +
                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                     "_skillctl skillctl ${COMP_WORDS[-1]} ${COMP_WORDS[-2]}; echo -n ${COMPREPLY[*]}"});
            QVERIFY(bash.waitForFinished());
            QCOMPARE(bash.readAll(), completed);
        }
    }
};

SUITE(CompletionsTest)
#include "completions_test.moc"
