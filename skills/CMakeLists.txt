add_executable(compile-vocabulary tokens/compiler/compile_vocabulary.cpp)
skill_studio_target(compile-vocabulary)
target_link_libraries(compile-vocabulary PRIVATE Qt6::Core)
set_target_properties(compile-vocabulary PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(tables claude-5.table claude-3.table o200k.table)
foreach(table source IN ZIP_LISTS tables vocabulary_files)
    add_custom_command(OUTPUT ${table}
        COMMAND compile-vocabulary ${VOCABULARY_DIR}/${source} ${table}
        DEPENDS compile-vocabulary ${VOCABULARY_DIR}/${source})
endforeach()
configure_file(tokens/compiler/vocabularies.qrc vocabularies.qrc COPYONLY)
# Uncompressed, so that the tables are used where they lie in the executable.
qt_add_big_resources(vocabulary_objects ${CMAKE_CURRENT_BINARY_DIR}/vocabularies.qrc OPTIONS --no-compress)

add_library(skills STATIC ${vocabulary_objects})
read_rooms(rooms)
list(REMOVE_ITEM rooms tokens/compiler)
skill_studio_target(skills ROOMS ${rooms})
target_link_libraries(skills
    PUBLIC Qt6::Core PkgConfig::Md4c
    PRIVATE Qt6::Network ICU::uc ICU::i18n PkgConfig::LibYaml PkgConfig::YamlCpp PkgConfig::Toml PkgConfig::LibGit2
            PkgConfig::LibArchive ${STEMMER_LIBRARY})

file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(skills templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${template_files})

if(LRELEASE)
    set(translation ${CMAKE_CURRENT_BINARY_DIR}/skill-studio_zh_CN.qm)
    add_custom_command(OUTPUT ${translation}
        COMMAND ${LRELEASE} -silent ${TRANSLATION_SOURCE} -qm ${translation}
        DEPENDS ${TRANSLATION_SOURCE})
    qt_add_resources(skills translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
endif()
