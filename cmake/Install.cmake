# What `cmake --install` and `cpack -G DEB` put where.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/prunery")
install(TARGETS prunery EXPORT prunery INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/prunery TYPE INCLUDE)
# The library depends on nothing, so its exported target is the whole package configuration.
install(EXPORT prunery NAMESPACE prunery:: FILE prunery-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(prunery-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/prunery-config-version.cmake" DESTINATION "${package_folder}")

if(NOT PRUNERY_TOOL)
  return()
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS apps/manual/*.cpp)
add_executable(write_manual ${manual_sources})
target_link_libraries(write_manual PRIVATE prunery_cli)
target_precompile_headers(write_manual REUSE_FROM prunery_base)
add_custom_command(OUTPUT prunery.1 prunery.bash _prunery COMMAND write_manual DEPENDS write_manual
  COMMENT "Writing the man page and the completions")
add_custom_target(manual ALL DEPENDS prunery.1)

set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS prunery_tool)
install(FILES "${PROJECT_BINARY_DIR}/prunery.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/prunery.bash" RENAME prunery
  DESTINATION "${data}/bash-completion/completions")
install(FILES "${PROJECT_BINARY_DIR}/_prunery" DESTINATION "${data}/zsh/site-functions")
install(FILES LICENSE RENAME copyright TYPE DOC)
# The notices of what the window has built in.
install(FILES "${HTTPLIB_FOLDER}/LICENSE" RENAME copyright.cpp-httplib TYPE DOC OPTIONAL)
install(FILES /usr/share/doc/libjs-codemirror/copyright RENAME copyright.codemirror TYPE DOC OPTIONAL)
# Debian's zsh looks in site-functions only under /usr/local.
install(CODE "
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    file(INSTALL \"${PROJECT_BINARY_DIR}/_prunery\" DESTINATION /usr/${data}/zsh/vendor-completions)
  endif()")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Prunery authors")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "For any contest problem, Prunery finds a tiny input on which a student's
program fails, points at the faulty line, and marks a whole class. It also
solves and explains five classic search problems. The C++ library is included.")
# judge and stress compile C and C++ programs. NOI Linux has g++ 9, which is enough for that.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:9)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS default-jdk-headless)
if(NOT PRUNERY_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
