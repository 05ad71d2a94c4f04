# Qt's own CMake package for these tools would bring Designer and its libraries along.
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(LRELEASE lrelease HINTS ${qt_programs} NO_DEFAULT_PATH)
find_program(LUPDATE lupdate HINTS ${qt_programs} NO_DEFAULT_PATH)
if(NOT LRELEASE AND (SKILL_STUDIO_WINDOW OR SKILL_STUDIO_TESTS))
    message(FATAL_ERROR "Qt Linguist's lrelease is not in ${qt_programs}. Only skillctl alone builds without it.")
endif()

set(TRANSLATION_SOURCE ${PROJECT_SOURCE_DIR}/resources/translations/skill-studio_zh_CN.ts)
add_custom_target(update-translations
    COMMAND ${LUPDATE} -I . skills widgets app -locations none -no-obsolete -no-ui-lines -ts ${TRANSLATION_SOURCE}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
