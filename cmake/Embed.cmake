# prunery_embed(OUTPUT) generates the C++ file behind core/embedded.hpp.
# The build runs this same file as a script whenever an embedded file changes.

if(CMAKE_SCRIPT_MODE_FILE)
  set(rows "")
  foreach(path IN LISTS FILES)
    file(READ "${path}" text)
    string(APPEND rows "{\"${path}\"sv, R\"embedded_file(${text})embedded_file\"sv},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"core/embedded.hpp\"
using namespace std::string_view_literals;
static constexpr prunery::EmbeddedFile files[] = {\n${rows}};
std::span<const prunery::EmbeddedFile> prunery::embedded_files() { return files; }
")
  return()
endif()

function(prunery_embed output)
  file(GLOB files RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
    src/*/assets/*
    src/problems/*/lesson/*
    # Exported validators and submissions are put together from these.
    include/prunery/*.hpp
    src/core/answer.hpp src/core/judge.hpp
    src/core/solving/source.hpp src/core/solving/strict_reader.hpp
    src/core/testing/direction_order.hpp src/core/testing/every_walk.hpp src/core/testing/fuel.hpp
    src/problems/*/layout.hpp
    src/problems/*/mistakes/*)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Embedding files"
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
