find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(test-support STATIC)
skill_studio_target(test-support ROOMS support)
target_link_libraries(test-support PUBLIC Qt6::Test Qt6::Network skills)
target_compile_definitions(test-support PUBLIC
    SKILLCTL_PATH="$<TARGET_FILE:skillctl>" SOURCE_PATH="${PROJECT_SOURCE_DIR}")
add_dependencies(test-support skillctl)

# One executable for the named folders, and one CTest test for each *_test.cpp in them.
function(add_suites target)
    add_executable(${target})
    skill_studio_target(${target} ROOMS ${ARGN})
    target_link_libraries(${target} PRIVATE test-support)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

add_suites(core-tests cli document files analysis rules)
target_link_libraries(core-tests PRIVATE PkgConfig::YamlCpp)
target_compile_definitions(core-tests PRIVATE LUPDATE_PATH="${LUPDATE}")

# Without libFuzzer the targets are only compiled, which keeps them up to date.
if(SKILL_STUDIO_FUZZ)
    add_executable(fuzzer)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT)
endif()
skill_studio_target(fuzzer ROOMS fuzz)
set_target_properties(fuzzer PROPERTIES AUTOMOC OFF)
target_link_libraries(fuzzer PRIVATE skills)
target_compile_definitions(fuzzer PRIVATE EXAMPLE_LIBRARY_PATH="${PROJECT_SOURCE_DIR}/resources/example-skills")

if(SKILL_STUDIO_WINDOW)
    add_library(window-support STATIC)
    skill_studio_target(window-support ROOMS window/support)
    target_link_libraries(window-support PUBLIC widgets test-support)

    add_suites(window-tests window)
    target_link_libraries(window-tests PRIVATE window-support)

    add_executable(benchmarks)
    skill_studio_target(benchmarks ROOMS benchmarks)
    target_link_libraries(benchmarks PRIVATE window-support)
endif()
