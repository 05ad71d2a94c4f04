# What is installed, and the two Debian packages: skillctl, which needs no GUI library, and skill-studio.

set(generated ${PROJECT_BINARY_DIR}/generated)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
file(MAKE_DIRECTORY ${generated})

# Installs what skillctl prints of itself, so that no option is described twice.
function(install_printed name destination)
    add_custom_command(OUTPUT ${generated}/${name} COMMAND skillctl ${ARGN} > ${generated}/${name} DEPENDS skillctl)
    add_custom_target(print-${name} ALL DEPENDS ${generated}/${name})
    install(FILES ${generated}/${name} DESTINATION ${destination} COMPONENT skillctl)
endfunction()

install(TARGETS skillctl COMPONENT skillctl)
install_printed(skillctl.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
install_printed(skillctl.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completions bash)
install_printed(_skillctl ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completions zsh)
install_printed(skillctl.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completions fish)
install(FILES README.md README.zh-CN.md CHANGELOG.md THIRD-PARTY.md
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skillctl COMPONENT skillctl)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skillctl COMPONENT skillctl)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skillctl RENAME copyright COMPONENT skillctl)
# The notices of what is compiled in. The other libraries bring their own.
install(FILES ${VOCABULARY_DIR}/LICENSE.ctok DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skillctl COMPONENT skillctl OPTIONAL)
install(FILES /usr/share/doc/libcli11-dev/copyright RENAME LICENSE.CLI11
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skillctl COMPONENT skillctl OPTIONAL)

if(SKILL_STUDIO_WINDOW)
    install(TARGETS skill-studio RUNTIME COMPONENT studio BUNDLE DESTINATION . COMPONENT studio)
    install(FILES ${desktop}/${APPLICATION_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT studio)
    install(FILES ${desktop}/${APPLICATION_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT studio)
    install(FILES ${desktop}/${APPLICATION_ID}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT studio)
    install(FILES ${desktop}/skill-studio.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT studio)
    install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skill-studio RENAME copyright COMPONENT studio)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Skill Studio authors" CACHE STRING "The packages' maintainer, as Name <address>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/CompressManPages.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

set(CPACK_DEBIAN_SKILLCTL_PACKAGE_NAME skillctl)
set(CPACK_DEBIAN_SKILLCTL_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_SKILLCTL_DESCRIPTION
    "The command line, for CI: it tells which agent loses or misreads which skill,\nand what the index costs.")

set(CPACK_DEBIAN_STUDIO_PACKAGE_NAME skill-studio)
# Qt loads these at run time, so no tool finds them.
set(CPACK_DEBIAN_STUDIO_PACKAGE_DEPENDS "skillctl (= ${PROJECT_VERSION}), qt6-qpa-plugins, libqt6svg6")
set(CPACK_DEBIAN_STUDIO_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-gtk-platformtheme, qt6-wayland")
set(CPACK_DEBIAN_STUDIO_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_DEBIAN_STUDIO_DESCRIPTION
    "The window: write a skill, review a team's library, and fit an index into\nan agent's budget.")

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
