# The one-file source stands alone: it gets no include path and no library.
set_source_files_properties(${one_file} PROPERTIES GENERATED ON)
foreach(target IN ITEMS one_file one_file_io)
  add_executable(${target} ${one_file})
  add_dependencies(${target} one_file_source)
endforeach()
target_compile_definitions(one_file_io PRIVATE SCHOLAR_FILE_IO)

# Each function in shipping.cmake is a test.
set(names file_io)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND names install install_after_first_command package)
  find_program(CC_PROGRAM cc)
  if(UNIX AND CC_PROGRAM)
    list(APPEND names scripts kattis)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND names deb)
  endif()
endif()
foreach(name IN LISTS names)
  add_test(NAME shipping/${name}
           COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG>
                   "-DFILE_IO=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:one_file_io>"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/shipping.cmake)
  if(name MATCHES "^(package|deb)$") # CPack runs the build, and two builds must not run at once
    set_tests_properties(shipping/${name} PROPERTIES RESOURCE_LOCK build)
  endif()
endforeach()
