# Finds cpp-httplib's one header. Debian's package is a shared library, which a static program
# cannot use, so its source is fetched once into a cache that all build folders share.

set(HTTPLIB_FOLDER "" CACHE PATH "Where cpp-httplib's whole httplib.h is; fetched if empty")
if(NOT HTTPLIB_FOLDER)
  execute_process(
    COMMAND bash -c "source scripts/common.sh && provide_httplib"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE HTTPLIB_FOLDER OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT EXISTS "${HTTPLIB_FOLDER}/httplib.h")
  message(FATAL_ERROR "cpp-httplib is missing. Name the folder of its httplib.h with -DHTTPLIB_FOLDER=")
endif()
