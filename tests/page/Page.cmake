# Plays the pages of `explain` in Chromium. scripts/test installs what this needs.
add_test(NAME page COMMAND node "${CMAKE_CURRENT_LIST_DIR}/page.test.js")
set_tests_properties(page PROPERTIES ENVIRONMENT "PRUNERY=$<TARGET_FILE:prunery_tool>")
