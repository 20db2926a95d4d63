# The command-line tool: one target a layer, each linked only to the layers that it may use.

include(cmake/Embed.cmake)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_path(YAML_CPP_INCLUDE_DIR yaml-cpp/emitter.h REQUIRED)

function(prunery_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "src/${name}/*.cpp")
  # The solvers are the library. Lessons and assets are embedded as text.
  list(FILTER sources EXCLUDE REGEX "/src/(problems/[^/]+/(solver|lesson)/|[^/]+/assets/|cli/main.cpp)")
  add_library(prunery_${name} STATIC ${sources})
  target_link_libraries(prunery_${name} PUBLIC ${ARGN})
  if(NOT name STREQUAL core)
    target_precompile_headers(prunery_${name} REUSE_FROM prunery_core)
  endif()
endfunction()

prunery_layer(core Threads::Threads nlohmann_json::nlohmann_json)
prunery_embed("${PROJECT_BINARY_DIR}/embedded_files.cpp")
target_sources(prunery_core PRIVATE "${PROJECT_BINARY_DIR}/embedded_files.cpp")
# Only fmt's headers are used: see src/core/fmt_runtime.cpp.
target_include_directories(prunery_core PUBLIC src include
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(src/core/solving/number_scan.cpp src/core/solving/reader.cpp
  PROPERTIES COMPILE_OPTIONS "${hot_code_options}")
# Parsing these is most of the time that a small file takes to compile.
target_precompile_headers(prunery_core PRIVATE <algorithm> <any> <array> <atomic> <charconv> <chrono>
  <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <span> <string> <thread>
  <variant> <vector> <fmt/core.h> "${PROJECT_SOURCE_DIR}/src/kernel/vector_path.hpp")
set_source_files_properties(src/core/fmt_runtime.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

prunery_layer(problems prunery_core prunery)
prunery_layer(render prunery_core)
prunery_layer(judge prunery_core)
# By name, so that the linker takes the static or the shared ones as PRUNERY_STATIC asks.
prunery_layer(package prunery_core minizip z yaml-cpp)
target_include_directories(prunery_package SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR} ${YAML_CPP_INCLUDE_DIR})
prunery_layer(cli prunery_problems prunery_render prunery_judge prunery_package)
target_compile_definitions(prunery_cli PUBLIC PRUNERY_VERSION="${PROJECT_VERSION}")

add_executable(prunery_tool src/cli/main.cpp)
target_link_libraries(prunery_tool PRIVATE prunery_cli CLI11::CLI11)
set_target_properties(prunery_tool PROPERTIES OUTPUT_NAME prunery)
if(PRUNERY_STATIC AND NOT PRUNERY_SANITIZE)
  # Loading shared libraries would take longer than answering a sample.
  target_link_options(prunery_tool PRIVATE -static -Wl,--gc-sections)
endif()

if(PRUNERY_FUZZ)
  add_executable(fuzz_readers fuzz/readers.cpp)
  target_include_directories(fuzz_readers PRIVATE tests)
  target_link_libraries(fuzz_readers PRIVATE prunery_problems)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
