file(GLOB wrong_sources CONFIGURE_DEPENDS wrong*.c)
add_executable(wrong ${wrong_sources})

# Each ../cases/DIALECT/NAME.in gives NAME.out in both builds, is legal, and catches mistake NAME.
file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${cases} ${cases}/*/*.in)
foreach(input IN LISTS inputs)
  string(REGEX REPLACE "\\.in$" "" case ${input})
  get_filename_component(dialect ${case} DIRECTORY)
  set(stem ${cases}/${case})
  add_run_test(kit/${case} TARGET scholar INPUT ${stem}.in STATUS 0 OUTPUT ${stem}.out)
  add_run_test(one-file/${case} TARGET one_file INPUT ${stem}.in STATUS 0 OUTPUT ${stem}.out)
  add_run_test(legal/${case} TARGET scholar ARGS --check INPUT ${stem}.in STATUS 0)
  set(wrong ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:wrong> ${dialect})
  add_test(NAME catches/${case} COMMAND ${CMAKE_COMMAND} "-DWRONG=${wrong}" -DSTEM=${stem}
                                        -P ${CMAKE_CURRENT_SOURCE_DIR}/prove.cmake)
endforeach()

# And each mistake, which is any string with a hyphen in the wrong solution, has a case.
foreach(source IN LISTS wrong_sources)
  file(READ ${source} text)
  string(REGEX MATCHALL "\"[a-z]+-[-a-z0-9]+\"" mistakes "${text}")
  string(REPLACE "\"" "" mistakes "${mistakes}")
  foreach(mistake IN LISTS mistakes)
    if(NOT inputs MATCHES "/${mistake}\\.in")
      message(SEND_ERROR "${source} can make the mistake ${mistake}, but no case is named for it")
    endif()
  endforeach()
endforeach()
