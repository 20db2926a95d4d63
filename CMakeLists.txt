cmake_minimum_required(VERSION 3.22)
project(prunery VERSION 1.2.0 LANGUAGES CXX
  DESCRIPTION "Finds the failing input, the faulty line and a repair for a contest program")

# Inside another project, only the library is built, and it needs nothing but the compiler.
option(PRUNERY_TOOL "Build the command-line tool" ${PROJECT_IS_TOP_LEVEL})
option(PRUNERY_STATIC "Link the tool statically, which halves its start-up time" ON)
option(PRUNERY_TESTS "Build the tests and benchmarks" OFF)
option(PRUNERY_WERROR "Treat warnings as errors" OFF)
option(PRUNERY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PRUNERY_FUZZ "Build the libFuzzer target, which needs clang" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # Each layer is compiled as one file, which is three times as fast.
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  # Only the hot code gains from -O3, and asks for it below. The rest compiles faster without.
  set(CMAKE_CXX_FLAGS_RELEASE "-O2")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/="
    # Without these, ccache cannot reuse what was compiled with a precompiled header.
    $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>"
    # g++ 12 warns falsely about std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # libstdc++ 12's stable_sort calls a function that it deprecates, and clang reports it.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  set(CMAKE_COMPILE_WARNING_AS_ERROR ${PRUNERY_WERROR})
endif()

if(MINGW)
  # g++ stores wide vectors on the stack as if Windows aligned it for them (GCC bug 54412).
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
if(PRUNERY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(PRUNERY_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  set(hot_code_options $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()

file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS src/solvers/*.cpp)
add_library(prunery STATIC ${solver_sources})
add_library(prunery::prunery ALIAS prunery)
target_compile_features(prunery PUBLIC cxx_std_20)
target_compile_options(prunery PRIVATE ${hot_code_options})
target_include_directories(prunery
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE src)
set_target_properties(prunery PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PRUNERY_TOOL)
  include(cmake/Tool.cmake)
  if(PRUNERY_TESTS AND WIN32)
    add_subdirectory(tests/windows)
  elseif(PRUNERY_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
  endif()
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT (WIN32 AND PRUNERY_TOOL))
  include(cmake/Install.cmake)
endif()
