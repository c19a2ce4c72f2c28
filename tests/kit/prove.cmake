# Shows that the first case which a solution fails is the one that is about its mistake.
#   SOLUTION  its command, as a list
#   LADDER    the folder of the dialect's cases
#   CASE      the name of that case, less its number; empty if it must fail none
cmake_minimum_required(VERSION 3.20)

file(GLOB inputs "${LADDER}/*.in")
set(failed "")
foreach(input IN LISTS inputs)
  execute_process(COMMAND ${SOLUTION} INPUT_FILE "${input}" OUTPUT_VARIABLE answer
                  COMMAND_ERROR_IS_FATAL ANY)
  get_filename_component(name "${input}" NAME_WE)
  file(READ "${LADDER}/${name}.out" wanted)
  if(NOT answer STREQUAL wanted)
    string(SUBSTRING "${name}" 3 -1 failed)
    break()
  endif()
endforeach()
if(NOT inputs OR NOT failed STREQUAL CASE)
  message(FATAL_ERROR "the first case that it fails is \"${failed}\", not \"${CASE}\"")
endif()
