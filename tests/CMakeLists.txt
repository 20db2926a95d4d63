find_package(GTest REQUIRED)

# Tests compile in half the time this way, and what they test is optimised anyway.
add_compile_options(-O0)

# Each folder's C++ files make one test program.
file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  set(program ${folder}_test)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE prunery_cli GTest::gmock_main)
    target_include_directories(${program} PRIVATE .)
    # The lint has no such header, and cannot wait for a program to be linked.
    if(first_program AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
      target_precompile_headers(${program} REUSE_FROM ${first_program})
    else()
      target_precompile_headers(${program} PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem> <random> <span>)
      set(first_program ${program})
    endif()
    add_test(NAME ${folder} COMMAND ${program} --gtest_brief=1
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endif()
  target_sources(${program} PRIVATE ${source})
endforeach()

# Each Python file tests the built tool from outside, as a user runs it.
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ cli_ name ${name})
  add_test(NAME ${name} COMMAND python3 -B "${script}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "PRUNERY=$<TARGET_FILE:prunery_tool>")
endforeach()

include(page/Page.cmake)

# The longest go first, so that no core waits at the end.
set_tests_properties(cli_export cli_diagnoses cli_folders cli_repair cli_programs cli_mark
  PROPERTIES COST 100)
