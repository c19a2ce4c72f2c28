# The unit tests get a copy of the core that is not optimised at link time. Otherwise each of them
# would compile it anew, and the build would take twice as long. Lint tools skip the copy.
add_library(tested_core STATIC ${core_sources})
target_include_directories(tested_core PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(tested_core PUBLIC SCHOLAR_VERSION="${PROJECT_VERSION}")
set_target_properties(tested_core PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC tested_core)
set_target_properties(tested_core test_support PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

# Each file in unit/ is a test program.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_sources)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test_support)
  set_target_properties(${program} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
  add_test(NAME unit/${program} COMMAND ${program})
endforeach()

# Only fuzz/run links this, but compiling it here keeps it in step with the headers.
add_library(fuzz_target OBJECT fuzz/fuzz.c)
target_link_libraries(fuzz_target PRIVATE test_support)

# Adds a test that runs TARGET with ARGS through cli/run.cmake, which explains the other keywords.
function(add_run_test name)
  cmake_parse_arguments(PARSE_ARGV 1 run "" "TARGET;INPUT;STATUS;OUTPUT;ERRORS" "ARGS")
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${run_TARGET}> ${run_ARGS})
  add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/cli/files
           COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" -DINPUT=${run_INPUT}
                   -DSTATUS=${run_STATUS} -DOUTPUT=${run_OUTPUT} -DERRORS=${run_ERRORS}
                   -DFOUND=${PROJECT_BINARY_DIR}/tests/found/${name}
                   -P ${PROJECT_SOURCE_DIR}/tests/cli/run.cmake)
endfunction()

# Adds a test that runs `target` with ARGN up the ladder of `dialect`, through kit/prove.cmake. The
# first case that it fails must be `case`, or there must be none if that is empty.
function(add_ladder_test name dialect case target)
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${ARGN})
  add_test(NAME ${name}
           COMMAND ${CMAKE_COMMAND} "-DSOLUTION=${command}" -DLADDER=${cases}/${dialect}
                   -DCASE=${case} -P ${PROJECT_SOURCE_DIR}/tests/kit/prove.cmake)
endfunction()

set(cases ${CMAKE_CURRENT_SOURCE_DIR}/cases)
add_subdirectory(cli)
add_subdirectory(faults)
add_subdirectory(kit)
add_subdirectory(linear)
add_subdirectory(scripts)
add_subdirectory(shipping)
add_subdirectory(solutions)
add_subdirectory(ties)
if(UNIX)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
