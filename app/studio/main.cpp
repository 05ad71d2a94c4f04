#include "widgets/shell/main_window.h"

#include "skills/base/interruption.h"
#include "skills/base/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSocketNotifier>

namespace {

int runStudio(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("skill-studio");
    QApplication::setApplicationName("skill-studio");
    QApplication::setApplicationDisplayName("Skill Studio");
    QApplication::setApplicationVersion(SKILL_STUDIO_VERSION);

    QApplication::setDesktopFileName(SKILL_STUDIO_ID);
    QApplication::setWindowIcon(QIcon(":/desktop/" SKILL_STUDIO_ID ".svg"));
    skills::speak(skills::systemLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Write, check and cost agent skills."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"installed",
         QApplication::translate(
             "main", "Take PATH as a project, and open what agents find there and in your home folder.")});
    parser.addPositionalArgument(
        "PATH", QApplication::translate("main", "Folders of skills (default: what was open last time)."),
        "[PATH...]");
    parser.process(application);
    const QStringList paths = parser.positionalArguments();

    // A signal ends the event loop, so that temporary folders go and unsaved edits are kept.
    const skills::DeferredInterruption untilCleanedUp;
    QSocketNotifier interruptions(skills::handleInterruptions(), QSocketNotifier::Read);
    QObject::connect(&interruptions, &QSocketNotifier::activated, [] { QApplication::exit(); });

    const widgets::Theme theme;
    widgets::MainWindow window(theme);
    window.show();
    window.open(parser.isSet("installed") ? widgets::LibrarySource::installedFor(paths.value(0, "."))
                                          : widgets::LibrarySource::asOpened(paths));
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const int exitCode = runStudio(argc, argv);
    skills::dieIfInterrupted();
    return exitCode;
}
