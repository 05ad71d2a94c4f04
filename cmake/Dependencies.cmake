find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
if(SKILL_STUDIO_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    find_package(Qt6Keychain REQUIRED)
endif()
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(CLI11 REQUIRED)

# pkg-config names these alike on every distribution; their CMake target names vary by version.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LibYaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(LibGit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(LibArchive REQUIRED IMPORTED_TARGET libarchive)
# It comes with neither a CMake nor a pkg-config file.
find_library(STEMMER_LIBRARY stemmer REQUIRED)
