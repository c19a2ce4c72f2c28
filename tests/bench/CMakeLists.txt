# The default build leaves all this out, and only `bench` runs it.
# The baselines get scholar's own flags.
set(programs race generate fast_input fread_only)
foreach(program IN LISTS programs)
  add_executable(${program} ${program}.c)
endforeach()
target_compile_definitions(race PRIVATE _DEFAULT_SOURCE)
add_custom_target(bench_programs DEPENDS ${programs})

set(forms lf cr trailing utf8 gbk fraction fields threes csv commas aligned markdown sheet
          quoted chinese province precise)
list(TRANSFORM forms APPEND -1000000)
foreach(roster IN ITEMS lf-100 lf-500000 lf-5000000 crlf-5000000 ${forms})
  string(REGEX MATCH "(.+)-([0-9]+)" matched ${roster})
  add_custom_command(OUTPUT ${roster}.in DEPENDS generate
                     COMMAND generate ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${roster}.in)
  list(APPEND rosters ${roster}.in)
endforeach()

add_custom_target(bench COMMAND race $<TARGET_FILE:scholar> DEPENDS ${rosters} USES_TERMINAL)
add_dependencies(bench scholar bench_programs solution_classic solution_province)
