cmake_minimum_required(VERSION 3.25)
project(prunery_example LANGUAGES CXX)

# Uses an installed Prunery, or with -DPRUNERY_REPOSITORY=<git URL> fetches and builds the library.
if(PRUNERY_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(prunery GIT_REPOSITORY "${PRUNERY_REPOSITORY}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(prunery)
else()
  find_package(prunery 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE prunery::prunery)
