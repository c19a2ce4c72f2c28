# Shows that a case catches the mistake that it is named for, and that mistake is all that is wrong.
#   WRONG  the command for the wrong solution, as a list that ends in the dialect
#   STEM   the path of the case, less its extension
cmake_minimum_required(VERSION 3.20)

function(answer_with mistake result)
  execute_process(COMMAND ${WRONG} ${mistake} INPUT_FILE "${STEM}.in" OUTPUT_VARIABLE answer
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

get_filename_component(mistake "${STEM}" NAME)
file(READ "${STEM}.out" wanted)
answer_with(none right)
answer_with(${mistake} wrong)
if(NOT right STREQUAL wanted)
  message(FATAL_ERROR "even without a mistake, the solution answers:\n${right}")
elseif(wrong STREQUAL wanted)
  message(FATAL_ERROR "the case does not catch ${mistake}, or no wrong solution has that name")
endif()
