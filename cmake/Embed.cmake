# prunery_embed(OUTPUT) generates the C++ file behind base/embedded.hpp.
# The build runs this same file as a script whenever an embedded file changes.

if(CMAKE_SCRIPT_MODE_FILE)
  set(rows "")
  foreach(path IN LISTS FILES)
    file(READ "${path}" text)
    string(REPLACE "${CODEMIRROR_FOLDER}" codemirror path "${path}")
    string(APPEND rows "{\"${path}\"sv, R\"embedded_file(${text})embedded_file\"sv},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"base/embedded.hpp\"
using namespace std::string_view_literals;
static constexpr prunery::EmbeddedFile files[] = {\n${rows}};
std::span<const prunery::EmbeddedFile> prunery::embedded_files() { return files; }
")
  return()
endif()

function(prunery_embed output)
  file(GLOB files RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
    src/*/assets/* apps/*/assets/*
    examples/statements/knapsack*.md examples/problems/knapsack/*.cpp
    src/builtin/*/draw/*.js
    problems/*/*
    # Exported validators and submissions are put together from these.
    include/prunery/*.hpp
    src/builtin/common/judge.hpp
    src/text/messages.hpp src/text/source.hpp src/text/words.?pp
    src/builtin/common/solving/strict_reader.hpp
    src/builtin/common/testing/wrong_solving.hpp src/base/step_budget.hpp
    src/format/*.?pp src/format/parse/* src/format/read/*
    src/format/write/plan.* src/format/write/conditions.*
    src/builtin/*/layout.hpp src/builtin/*/wrong_solvers.hpp)
  # The window's editor, whose scripts run in this order.
  find_path(CODEMIRROR_FOLDER lib/codemirror.js PATHS /usr/share/javascript/codemirror
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  foreach(part lib/codemirror.css lib/codemirror.js addon/display/placeholder.js
      mode/clike/clike.js mode/python/python.js mode/pascal/pascal.js)
    list(APPEND files "${CODEMIRROR_FOLDER}/${part}")
  endforeach()
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${output}"
            "-DCODEMIRROR_FOLDER=${CODEMIRROR_FOLDER}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Embedding files"
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
