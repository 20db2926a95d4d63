# The command-line tool: one target a layer, each linked only to the layers that it may use.

include(cmake/Embed.cmake)
include(cmake/Catalogue.cmake)
find_package(Threads REQUIRED)
if(WIN32)
  include(cmake/WindowsLibraries.cmake)
else()
  find_package(CLI11 2.1 REQUIRED)
  find_package(fmt 9 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
  find_path(YAML_CPP_INCLUDE_DIR yaml-cpp/emitter.h REQUIRED)
endif()

# prunery_layer(FOLDER DEPENDENCY...) makes the target prunery_NAME from the folder's sources.
# Other projects' libraries go by name, so that the linker takes the static or the shared ones as
# PRUNERY_STATIC asks.
function(prunery_layer folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cpp")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/(linux|sandbox)/")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows/")
  endif()
  # Assets are embedded as text.
  list(FILTER sources EXCLUDE REGEX "/assets/|/main.cpp$")
  if(NOT sources)
    add_library(prunery_${name} INTERFACE)
    target_link_libraries(prunery_${name} INTERFACE ${ARGN})
    return()
  endif()
  add_library(prunery_${name} STATIC ${sources})
  target_link_libraries(prunery_${name} PUBLIC ${ARGN})
  # Code that keeps to names of its own, as the checks of the solvers do, is a second unit.
  set_target_properties(prunery_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP whole)
  list(FILTER sources INCLUDE REGEX "/mistakes.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP apart)
  if(NOT name STREQUAL base)
    target_precompile_headers(prunery_${name} REUSE_FROM prunery_base)
  endif()
  # Code that mostly waits for other programs gains nothing from -O2, and compiles faster without.
  if(NOT name MATCHES "^(base|text|format|builtin)$")
    target_compile_options(prunery_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

prunery_layer(src/base Threads::Threads nlohmann_json::nlohmann_json minizip z utf8proc)
prunery_embed("${PROJECT_BINARY_DIR}/embedded_files.cpp")
target_sources(prunery_base PRIVATE "${PROJECT_BINARY_DIR}/embedded_files.cpp")
# Only fmt's headers are used: see src/base/fmt_runtime.cpp.
target_include_directories(prunery_base PUBLIC src apps include
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(prunery_base SYSTEM PUBLIC ${MINIZIP_INCLUDE_DIR} ${YAML_CPP_INCLUDE_DIR})
# Parsing these is most of the time that a small file takes to compile.
target_precompile_headers(prunery_base PRIVATE <algorithm> <any> <array> <atomic> <charconv> <chrono>
  <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <string>
  <thread> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h>)
set_source_files_properties(src/base/fmt_runtime.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

prunery_layer(src/text prunery_base)
prunery_catalogue("${PROJECT_BINARY_DIR}/catalogue.cpp")
target_sources(prunery_text PRIVATE "${PROJECT_BINARY_DIR}/catalogue.cpp")
# A precompiled header would bring its own -O2 with it.
set_source_files_properties(src/text/number_scan.cpp src/text/number_scan_avx512.cpp
  src/text/reader.cpp src/builtin/cards/short_rows.cpp
  PROPERTIES COMPILE_OPTIONS "${hot_code_options}" SKIP_PRECOMPILE_HEADERS ON)

prunery_layer(src/picture prunery_text)
prunery_layer(src/format prunery_text)
prunery_layer(src/source prunery_text)
prunery_layer(src/draft prunery_format prunery_source)
prunery_layer(src/statement prunery_draft gumbo re2 cmark)
prunery_layer(src/run prunery_source $<$<PLATFORM_ID:Linux>:seccomp>)
prunery_layer(src/problem prunery_statement prunery_run prunery_picture yaml-cpp pugixml)
prunery_layer(src/builtin prunery_problem cmark prunery)
prunery_layer(src/engine prunery_problem)
prunery_layer(src/trace prunery_run)
prunery_layer(src/diagnose prunery_engine prunery_trace)
prunery_layer(src/classroom prunery_diagnose)
prunery_layer(src/report prunery_classroom prunery_builtin cmark)
prunery_layer(src/export prunery_builtin pugixml cmark)
prunery_layer(apps/window prunery_report re2 "$<$<PLATFORM_ID:Windows>:ws2_32;bcrypt>")
include(cmake/Httplib.cmake)
set_source_files_properties(apps/window/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-isystem${HTTPLIB_FOLDER};-ffunction-sections")
prunery_layer(apps/cli prunery_window prunery_export)
target_compile_definitions(prunery_base PUBLIC PRUNERY_VERSION="${PROJECT_VERSION}")

add_executable(prunery_tool apps/cli/main.cpp)
target_link_libraries(prunery_tool PRIVATE prunery_cli CLI11::CLI11)
set_target_properties(prunery_tool PROPERTIES OUTPUT_NAME prunery)
if(PRUNERY_STATIC AND NOT PRUNERY_SANITIZE)
  # Loading shared libraries would take longer than answering a sample. So would the first exception
  # with plain -static, whose start-up code hides the linker's index of the unwinding tables.
  target_link_options(prunery_tool PRIVATE $<IF:$<PLATFORM_ID:Linux>,-static-pie,-static> -Wl,--gc-sections)
endif()

if(PRUNERY_FUZZ)
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM target)
    add_executable(fuzz_${target} ${source})
    target_include_directories(fuzz_${target} PRIVATE tests)
    target_link_libraries(fuzz_${target} PRIVATE prunery_builtin prunery_diagnose)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
