# Other projects' libraries, for Windows. Debian has only zlib built for it, so scripts/windows.sh
# puts the others' sources and headers into the build folder. The targets have the names that the
# layers link with.

enable_language(C)
set(libraries "${PROJECT_BINARY_DIR}/libraries")
if(NOT EXISTS "${libraries}/complete")
  message(FATAL_ERROR "The libraries' sources are missing. Run: scripts/package windows")
endif()

include_directories(SYSTEM "${libraries}/include" "${libraries}" "${libraries}/yaml-cpp/include"
  "${libraries}/pugixml/src" "${libraries}/cmark/src" "${libraries}/generated"
  "${libraries}/utf8proc" "${libraries}/gumbo-parser/src" "${libraries}/re2")
add_compile_definitions(CMARK_STATIC_DEFINE YAML_CPP_STATIC_DEFINE UTF8PROC_STATIC)
foreach(name CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
endforeach()

function(prunery_foreign_library name)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_compile_options(${name} PRIVATE -w -O1)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

prunery_foreign_library(pugixml "${libraries}/pugixml/src/pugixml.cpp")
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)

file(GLOB sources "${libraries}/yaml-cpp/src/*.cpp")
prunery_foreign_library(yaml-cpp ${sources})
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON CXX_STANDARD 11)

prunery_foreign_library(minizip cmake/WindowsZipOpen.c
  "${libraries}/minizip/ioapi.c" "${libraries}/minizip/unzip.c" "${libraries}/minizip/zip.c")
target_compile_definitions(minizip PRIVATE fopen64=open_by_utf8_name)
target_link_libraries(minizip PUBLIC z)

file(GLOB sources "${libraries}/cmark/src/*.c")
list(FILTER sources EXCLUDE REGEX "/main.c$")
prunery_foreign_library(cmark ${sources})
include(GenerateExportHeader)
generate_export_header(cmark EXPORT_FILE_NAME "${libraries}/generated/cmark_export.h")
set(HAVE_STDBOOL_H ON)
configure_file("${libraries}/cmark/src/config.h.in" "${libraries}/generated/config.h")
configure_file("${libraries}/cmark/src/cmark_version.h.in" "${libraries}/generated/cmark_version.h")

prunery_foreign_library(utf8proc "${libraries}/utf8proc/utf8proc.c")

file(GLOB sources "${libraries}/gumbo-parser/src/*.c")
prunery_foreign_library(gumbo ${sources})

file(GLOB sources "${libraries}/re2/re2/*.cc")
prunery_foreign_library(re2 ${sources} "${libraries}/re2/util/rune.cc" "${libraries}/re2/util/strutil.cc")

if(PRUNERY_TESTS)
  set(googletest "${libraries}/googletest/googletest")
  set(googlemock "${libraries}/googletest/googlemock")
  prunery_foreign_library(gmock_main "${googletest}/src/gtest-all.cc"
    "${googlemock}/src/gmock-all.cc" "${googlemock}/src/gmock_main.cc")
  set_target_properties(gmock_main PROPERTIES UNITY_BUILD ON)
  target_compile_options(gmock_main PRIVATE -O0)
  target_include_directories(gmock_main SYSTEM PRIVATE "${googletest}" "${googlemock}"
    PUBLIC "${googletest}/include" "${googlemock}/include")
endif()

# The macros of <windows.h> must not reach the rest of a layer.
file(GLOB sources CONFIGURE_DEPENDS src/*/windows/*.cpp apps/*/windows/*.cpp)
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# See src/base/windows/utf8_paths.cpp.
set(conversion _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_link_options(-Wl,--wrap=${conversion} -Wl,--undefined=__wrap_${conversion})
