#include "skills/base/language.h"

#include "skills/base/tr.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace skills {

QLocale systemLanguage()
{
    return QLocale(QLocale::system().uiLanguages().value(0));
}

bool isTranslated(const QLocale& language)
{
    return language.script() == QLocale::SimplifiedHanScript;
}

void speak(const QLocale& language)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (!isTranslated(language))
        return;
    // Qt's own translation covers the standard buttons and the file dialogs.
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
                                QString(":/translations/skill-studio_zh_CN")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString spokenLanguage()
{
    return Tr::tr("en", "the tag of this language, which names its folder of templates");
}

} // namespace skills
