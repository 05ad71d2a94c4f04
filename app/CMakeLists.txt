add_executable(skillctl)
skill_studio_target(skillctl ROOMS cli)
target_link_libraries(skillctl PRIVATE skills CLI11::CLI11)

if(SKILL_STUDIO_WINDOW)
    add_executable(skill-studio WIN32 MACOSX_BUNDLE)
    skill_studio_target(skill-studio ROOMS studio)
    target_link_libraries(skill-studio PRIVATE widgets)
    target_compile_definitions(skill-studio PRIVATE SKILL_STUDIO_ID="${APPLICATION_ID}")
    qt_add_resources(skill-studio icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
        FILES ${PROJECT_SOURCE_DIR}/resources/desktop/${APPLICATION_ID}.svg)
endif()
