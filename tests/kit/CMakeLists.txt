set(wrong_sources wrong.c wrong_answer.c wrong_reading.c wrong_scoring.c wrong_sorts.c)
add_executable(wrong ${wrong_sources})

# Only try links this, but compiling it here puts it before the strict warnings and the lint.
add_library(garbage OBJECT garbage.c)

file(STRINGS mistakes table REGEX "^[a-z]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes ${wrong_sources})

foreach(dialect IN ITEMS classic province)
  # Each case gives its answer in both builds and is legal. Judges find cases by the one number in
  # their names, and Hydro gives a task 60 seconds in all.
  file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${cases}/${dialect} ${cases}/${dialect}/*.in)
  foreach(input IN LISTS inputs)
    get_filename_component(name ${input} NAME_WE)
    if(NOT name MATCHES "^([0-5][0-9]|60)(-[a-z]+)+$")
      message(SEND_ERROR "${dialect}/${input} is not named NN-words.in, with NN up to 60")
    endif()
    set(stem ${cases}/${dialect}/${name})
    add_run_test(kit/${dialect}/${name} TARGET scholar INPUT ${stem}.in STATUS 0 OUTPUT ${stem}.out)
  endforeach()
  list(TRANSFORM inputs PREPEND ${cases}/${dialect}/ OUTPUT_VARIABLE paths)
  file(GLOB witnesses CONFIGURE_DEPENDS witnesses/${dialect}/*.in)
  add_test(NAME legal/${dialect} COMMAND scholar --check=${dialect} ${paths} ${witnesses})
  add_ladder_test(one-file/${dialect} ${dialect} "" one_file)

  add_ladder_test(diagnoses/${dialect}/none ${dialect} "" wrong ${dialect} none)
  foreach(line IN LISTS table)
    string(REGEX MATCH "([^ ]+) +([^ ]+)" matched "${line}")
    set(mistake ${CMAKE_MATCH_1})
    set(case ${CMAKE_MATCH_2})
    if(inputs MATCHES "[0-9]-${case}\\.in")
      add_ladder_test(diagnoses/${dialect}/${mistake} ${dialect} ${case} wrong ${dialect} ${mistake})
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
