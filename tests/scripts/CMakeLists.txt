find_program(SH sh)
if(NOT SH OR CMAKE_CROSSCOMPILING)
  return()
endif()

# Each function test_NAME in a shell file here is a test.
file(GLOB files CONFIGURE_DEPENDS *.sh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
foreach(file IN LISTS files)
  get_filename_component(group ${file} NAME_WE)
  file(STRINGS ${file} names REGEX "^test_")
  list(TRANSFORM names REPLACE "^test_([a-z0-9_]+).*" "\\1")
  foreach(name IN LISTS names)
    add_test(NAME scripts/${group}/${name}
             COMMAND ${SH} ${file} $<TARGET_FILE:scholar> $<TARGET_FILE:wrong> ${name})
    # These tests are the slowest, and some only wait. So they start first.
    set_tests_properties(scripts/${group}/${name} PROPERTIES SKIP_RETURN_CODE 77 COST 100
                                                             ENVIRONMENT CC=${CMAKE_C_COMPILER})
  endforeach()
endforeach()
set_tests_properties(scripts/try_mistakes/each_classic_one_is_named PROPERTIES COST 200)
