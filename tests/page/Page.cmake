# Each NAME.test.js opens pages in Chromium, and some in Firefox too. scripts/test installs both.
file(GLOB page_tests CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.test.js")
foreach(script IN LISTS page_tests)
  cmake_path(GET script STEM name)
  set(browsers chromium)
  if(name MATCHES "^(page|window)$")
    list(APPEND browsers firefox)
  endif()
  foreach(browser IN LISTS browsers)
    add_test(NAME page_${name}_${browser} COMMAND node "${script}" ${browser})
    set_tests_properties(page_${name}_${browser} PROPERTIES
      ENVIRONMENT "PRUNERY=$<TARGET_FILE:prunery_tool>")
  endforeach()
endforeach()
