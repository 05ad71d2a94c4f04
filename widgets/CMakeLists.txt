set(CMAKE_AUTOMOC ON)

add_library(widgets STATIC)
read_rooms(rooms)
skill_studio_target(widgets ROOMS ${rooms})
target_link_libraries(widgets PUBLIC skills Qt6::Widgets PRIVATE qt6keychain)

file(GLOB_RECURSE example_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/example-skills/*)
qt_add_resources(widgets example_skills PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${example_files})
