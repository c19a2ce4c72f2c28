set(wrong_sources wrong.c wrong_answer.c wrong_reading.c wrong_scoring.c)
add_executable(wrong ${wrong_sources})
file(STRINGS mistakes table REGEX "^[a-z]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes ${wrong_sources})

function(add_proof dialect mistake case)
  set(wrong ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:wrong> ${dialect} ${mistake})
  add_test(NAME diagnoses/${dialect}/${mistake}
           COMMAND ${CMAKE_COMMAND} "-DWRONG=${wrong}" -DLADDER=${cases}/${dialect} -DCASE=${case}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/prove.cmake)
endfunction()

foreach(dialect IN ITEMS classic province)
  # Each case gives its answer in both builds and is legal. Judges find cases by the one number in
  # their names, and Hydro gives a task 60 seconds in all.
  file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${cases}/${dialect} ${cases}/${dialect}/*.in)
  foreach(input IN LISTS inputs)
    get_filename_component(name ${input} NAME_WE)
    if(NOT name MATCHES "^([0-5][0-9]|60)(-[a-z]+)+$")
      message(SEND_ERROR "${dialect}/${input} is not named NN-words.in, with NN up to 60")
    endif()
    set(case ${dialect}/${name})
    set(stem ${cases}/${case})
    add_run_test(kit/${case} TARGET scholar INPUT ${stem}.in STATUS 0 OUTPUT ${stem}.out)
    add_run_test(one-file/${case} TARGET one_file INPUT ${stem}.in STATUS 0 OUTPUT ${stem}.out)
    add_run_test(legal/${case} TARGET scholar ARGS --check=${dialect} INPUT ${stem}.in STATUS 0)
  endforeach()

  add_proof(${dialect} none "")
  foreach(line IN LISTS table)
    string(REGEX MATCH "([^ ]+) +([^ ]+)" matched "${line}")
    set(mistake ${CMAKE_MATCH_1})
    set(case ${CMAKE_MATCH_2})
    if(inputs MATCHES "[0-9]-${case}\\.in")
      add_proof(${dialect} ${mistake} ${case})
      list(APPEND proved ${mistake})
    endif()
  endforeach()
endforeach()

# Each mistake, which is any string with a hyphen in the wrong solution, has a proof.
foreach(source IN LISTS wrong_sources)
  file(READ ${source} text)
  string(REGEX MATCHALL "\"[a-z]+-[-a-z0-9]+\"" mistakes "${text}")
  string(REPLACE "\"" "" mistakes "${mistakes}")
  foreach(mistake IN LISTS mistakes)
    if(NOT mistake IN_LIST proved)
      message(SEND_ERROR "${source} can make the mistake ${mistake}, but the table has no case for it")
    endif()
  endforeach()
endforeach()

find_program(SH sh)
if(SH AND NOT CMAKE_CROSSCOMPILING)
  foreach(name IN ITEMS try-right try-wrong try-crash try-silent try-endless try-hang try-usage
                        gaps-none gaps-some gaps-bad-input)
    add_test(NAME scripts/${name}
             COMMAND ${SH} ${CMAKE_CURRENT_SOURCE_DIR}/scripts.sh $<TARGET_FILE:scholar>
                     $<TARGET_FILE:wrong> ${name})
    set_tests_properties(scripts/${name} PROPERTIES SKIP_RETURN_CODE 77
                                                    ENVIRONMENT CC=${CMAKE_C_COMPILER})
  endforeach()
endif()
